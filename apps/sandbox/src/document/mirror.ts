// The mirror image of a selection. It runs as the mirror image too: motors, limits, conveyors and currents are reversed.
import type { BodyDefinition, JointDefinition, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { isTable } from "@saddle/render/shared";
import { WORLD_FRAME, multiply, tidyPoint } from "../geometry.js";
import { setAside, setAsideOf } from "./annotations.js";
import { reversedChain } from "./chains.js";
import { isAngular, mapAnimated, mapCoordinate, mapDrives } from "./coordinates.js";
import { angleOfJoint, anglesOf, inWorldForm, type PlacedJoint } from "./joint-geometry.js";
import { isPin } from "./joint-kinds.js";
import { bodiesOf } from "./references.js";
import { goesWith } from "./riders.js";
import type { Selection } from "./selection.js";
import { mapShape, scaling, transformSelection } from "./transform.js";

/** What a mirror multiplies x and y by. */
export const LEFT_TO_RIGHT: Vector = [-1, 1];
export const TOP_TO_BOTTOM: Vector = [1, -1];

/** Without the −0 that a minus sign would make. */
const reversed = (value: number): number => 0 - value;

export function mirror(scene: Scene, selection: Selection, flip: Vector, pivot: Vector): Scene {
  const bodies = new Set(selection.bodies);
  const joints = scene.joints?.map((joint) =>
    bodiesOf(joint).some((body) => bodies.has(body)) ? inWorldForm(scene, joint) : joint,
  );
  const { point } = scaling(WORLD_FRAME, pivot, flip);
  const moved = transformSelection(joints ? { ...scene, joints } : scene, selection, { point });
  const turned = {
    ...moved,
    bodies: moved.bodies.map((body, index) => (bodies.has(index) ? mirrorBody(body, flip) : body)),
  };
  if (!joints) return turned;

  const isMirrored = joints.map((joint) => isPin(joint) && goesWith(scene, joint, bodies));
  const senseOf = (joint: number | string): number =>
    isMirrored[Number(joint)] && isAngular(joints[Number(joint)]) ? -1 : 1;
  return {
    ...turned,
    joints: moved.joints?.map((joint, index) => {
      if (!isMirrored[index]) return mirrorCoupling(joint, senseOf);
      const pin = mirrorPin(joint, flip);
      const [a, b] = anglesOf(turned, joint);
      if (pin.referenceAngle !== undefined) pin.referenceAngle = b - a + angleOfJoint(scene, joints[index]);
      return pin;
    }),
  };
}

/** The object with the numbers under some keys reversed, and the vectors under them flipped. */
function withMirrored<Item extends object>(item: Item, keys: readonly string[], flip: Vector): Item {
  const mirrored = (value: unknown): unknown =>
    typeof value === "number"
      ? reversed(value)
      : Array.isArray(value)
        ? tidyPoint(multiply(value as never, flip))
        : value;
  const entries = Object.entries(item).map(([key, value]) => [key, keys.includes(key) ? mirrored(value) : value]);
  return Object.fromEntries(entries) as Item;
}

/** About its own origin. */
function mirrorBody(body: BodyDefinition, flip: Vector): BodyDefinition {
  const { path, shapes } = body;
  const keyframes = path?.keyframes.map(([time, x, y, angle]) => [time, x, y, reversed(angle)] as const);
  return {
    ...withMirrored(body, ["angle", "angularVelocity", "velocity", "centerOfMass"], flip),
    ...(shapes && { shapes: shapes.map((shape) => mirrorShape(shape, flip)) }),
    ...(keyframes && { path: { ...path, keyframes } }),
  };
}

function mirrorShape(shape: ShapeDefinition, flip: Vector): ShapeDefinition {
  const placed = mapShape(shape, { point: (point) => multiply(point, flip) });
  const mirrored = mirrorCurrent(withMirrored(placed, ["angle", "surfaceSpeed", "oneWay"], flip), flip);
  if (mirrored.type !== "chain") return mirrored;
  const materials = mirrored.materials?.map((link) => link && withMirrored(link, ["surfaceSpeed"], flip));
  // A chain is solid to the right of its direction, which a mirror would make the left.
  return reversedChain({ ...mirrored, ...(materials && { materials }) });
}

/** Also that of a fluid that is switched off. */
function mirrorCurrent(shape: ShapeDefinition, flip: Vector): ShapeDefinition {
  if (shape.fluid) return { ...shape, fluid: withMirrored(shape.fluid, ["velocity"], flip) };
  const off = setAsideOf(shape, "fluid");
  return isTable(off) ? setAside(shape, "fluid", withMirrored(off, ["velocity"], flip)) : shape;
}

function mirrorPin(pin: JointDefinition, flip: Vector): PlacedJoint {
  const keys = ["axis", "offset", "velocity", "angle", "angularVelocity"];
  const mirrored = withMirrored(isAngular(pin) ? mapCoordinate(pin, -1) : pin, keys, flip);
  if (mirrored.type !== "revolute" && mirrored.type !== "wheel") return mirrored;
  return mapDrives(mirrored, (driven) => {
    const { motor } = driven;
    return motor?.speed ? { ...driven, motor: { ...motor, speed: mapAnimated(motor.speed, reversed) } } : driven;
  });
}

/** A gear or tendon, once the joints for which `senseOf` gives −1 count the other way round. */
function mirrorCoupling(joint: JointDefinition, senseOf: (joint: number | string) => number): JointDefinition {
  if (joint.type === "tendon") {
    const terms = joint.terms.map((term) => ({ ...term, coefficient: senseOf(term.joint) * term.coefficient }));
    return { ...joint, terms };
  }
  if (joint.type !== "gear") return joint;
  const [a, b] = [joint.jointA, joint.jointB].map(senseOf);
  return {
    ...joint,
    ...(a !== b && { ratio: reversed(joint.ratio ?? 1) }),
    ...(joint.length && { length: a * joint.length }),
  };
}
