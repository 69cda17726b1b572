// The values that the engine works out for properties that are left out, so that an empty field can show them.
import type { AnyBody, AnyJoint, AnyScene } from "../dimension.js";
import { extract } from "../document/edits.js";
import { measures } from "../document/measures.js";
import { bodiesOf } from "../document/references.js";
import { withoutKeys } from "../lists.js";
import { valueAt, withValues, type Path } from "./values.js";

type Computed = (scene: AnyScene, path: Path) => unknown;

/** The body or joint that has the property, as it would be without it. */
function ownerWithout<Owner>(scene: AnyScene, path: Path): Owner {
  return withValues(valueAt(scene, path.slice(0, 2)) as Owner, [[path.slice(2), undefined]]);
}

export const fromShapes: Computed = (scene, path) => {
  const properties = measures.of(scene).massPropertiesOf(ownerWithout<AnyBody>(scene, path));
  return properties.mass > 0 ? valueAt(properties, [path[2]]) : undefined;
};

/** An anchor or an axis, in the world. */
export const asPlaced: Computed = (scene, path) => {
  const place = measures.of(scene).locateJoint(scene, ownerWithout(scene, path));
  return valueAt({ ...place, anchor: place.anchorB, target: place.anchorB }, [path[2]]);
};

/** A value of the joint's local form, which the engine fills in. */
export const asBuilt: Computed = (scene, path) => builtValue(scene, ownerWithout(scene, path), path[2]);

/** A spring is relaxed at its joint's length, or else at 0. */
export const springRest: Computed = (scene, path) => {
  const joint = valueAt(scene, path.slice(0, 2)) as AnyJoint;
  return joint.type === "distance" ? builtValue(scene, joint, "length") : (valueAt(joint, ["length"]) ?? 0);
};

function builtValue(scene: AnyScene, joint: AnyJoint, key: string | number): unknown {
  if (!("bodyB" in joint)) return undefined;
  const part = extract({ ...scene, joints: [joint] }, { bodies: bodiesOf(joint), joints: [] });
  const bodies = part.bodies.map((body) =>
    withoutKeys(body, (each) => !["position", "angle", "rotation"].includes(each)),
  );
  const alone = {
    ...part,
    ...(scene.dimensions && { dimensions: scene.dimensions }),
    bodies: bodies.map((pose): AnyBody => ({ ...pose, type: "static" })),
  };
  return valueAt(measures.of(scene).firstJointAsBuilt(alone), [key]);
}
