// Puts the pieces of a body that was cut in its place. Each takes its share of the mass, the motion and the joints.
import { plus, type BodyDefinition, type JointDefinition, type Scene, type ShapeDefinition } from "@saddle/core";
import { locateJoint } from "@saddle/render";
import { areaOfBody, boundsOfBody, centerOf, poseOf, rotate, subtract, tidyPoint, toWorld } from "../geometry.js";
import { least } from "../lists.js";
import { append, replaceBody, withFreeNames, type Edited } from "./edits.js";
import { inWorldForm } from "./joint-geometry.js";
import { isPin } from "./joint-kinds.js";
import { massOfShapes, massPropertiesOf, tidyMass } from "./mass.js";
import { distanceToBody } from "./picking.js";
import { bodiesOf, nameBodies, renumberJoint } from "./references.js";
import { mapShape, translation } from "./transform.js";

/** `pieces` are in the body's coordinates. The first keeps its place and its name. */
export function replaceWithPieces(scene: Scene, index: number, pieces: readonly ShapeDefinition[][]): Edited<Scene> {
  const whole = scene.bodies[index];
  // A path gives the poses of the origin, so that has to stay.
  const keepsOrigin = pieces.length === 1 || whole.path !== undefined;
  const bodies = pieces.map((shapes) => pieceOf(whole, shapes)).map((body) => (keepsOrigin ? body : centered(body)));
  const added = append(replaceBody(scene, index, bodies[0]), withFreeNames(bodies.slice(1), scene.bodies));
  const places = [index, ...added.selection.bodies];

  function rehome(joint: JointDefinition): JointDefinition {
    if (pieces.length === 1 || !bodiesOf(joint).includes(index)) return joint;
    const { anchorA, anchorB } = locateJoint(scene, joint);
    const anchor = isPin(joint) || bodiesOf(joint).at(-1) === index ? anchorB : anchorA;
    const home = least(places, (place) => distanceToBody(added.scene.bodies[place], anchor)) ?? index;
    return renumberJoint(inWorldForm(scene, joint), (body) => (body === index ? home : Number(body)), Number);
  }

  const wasTyped = whole.inertia !== undefined || whole.centerOfMass !== undefined;
  return {
    scene: { ...added.scene, ...(scene.joints && { joints: scene.joints.map(rehome) }) },
    selection: { bodies: places, joints: [] },
    remarks: wasTyped ? [`The inertia and centre of mass of ${nameBodies(scene, [index])} now follow its shapes.`] : [],
  };
}

function pieceOf(whole: BodyDefinition, shapes: readonly ShapeDefinition[]): BodyDefinition {
  const piece = { ...whole, shapes };
  delete piece.inertia;
  delete piece.centerOfMass;
  const bulkOf = massOfShapes(whole) > 0 ? massOfShapes : areaOfBody;
  if (whole.mass !== undefined) piece.mass = tidyMass((whole.mass * bulkOf(piece)) / bulkOf(whole));
  if (!whole.angularVelocity) return piece;
  const arm = subtract(massPropertiesOf(piece).centerOfMass, massPropertiesOf(whole).centerOfMass);
  const across = rotate(arm, poseOf(whole).angle + Math.PI / 2);
  return { ...piece, velocity: tidyPoint(plus(whole.velocity ?? [0, 0], across, whole.angularVelocity)) };
}

/** With its origin in the middle of its shapes. */
function centered(body: BodyDefinition): BodyDefinition {
  const middle = centerOf(boundsOfBody({ shapes: body.shapes }));
  return {
    ...body,
    position: tidyPoint(toWorld(poseOf(body), middle)),
    shapes: body.shapes?.map((shape) => mapShape(shape, translation(subtract([0, 0], middle)))),
  };
}
