// Those functions of objects/ that have types of their own in space. A definition that comes back has passed its schema.
import type {
  BodyDefinition,
  BodyProperties,
  Changes,
  Input,
  JointDefinition,
  Physics,
  ShapeDefinition,
  ShapeProperties,
} from "@saddle/core/3d";
import * as bodies from "../../objects/bodies.js";
import * as joints from "../../objects/joints.js";
import * as shapes from "../../objects/shapes.js";
import * as userObjects from "../../objects/user-objects.js";
import { type BodyDescription, type ShapeDescription, withBodyDefaults, withShapeDefaults } from "../descriptions.js";
import { inSpace } from "../state.js";

/** Adds a body and its shapes, and returns its entity id. With `entity`, one of the game's own becomes the body. */
export function createBody(physics: Physics, definition: Input<BodyDefinition> & { entity?: number }): number {
  return bodies.createBody(inSpace(physics), definition as BodyDefinition);
}

/** A body as it is now, with its defaults filled in, in the form that `createBody` takes. */
export function getBody(physics: Physics, body: number): BodyDescription {
  return withBodyDefaults(bodies.getBody(inSpace(physics), body) as BodyDefinition);
}

/** Changes a body's type, mass, damping and the like. `null` returns a property to its default. */
export function setBody(physics: Physics, body: number, changes: Input<Changes<BodyProperties>>): void {
  bodies.setBody(inSpace(physics), body, changes);
}

/** Adds a shape to a body, and returns its entity id. The body's mass follows; its origin stays where it is. */
export function createShape(physics: Physics, body: number, definition: Input<ShapeDefinition>): number {
  return shapes.createShape(inSpace(physics), body, definition as ShapeDefinition);
}

/** A shape's definition, with its defaults filled in, in the form that `createShape` takes. */
export function getShape(physics: Physics, shape: number): ShapeDescription {
  return withShapeDefaults(shapes.getShape(inSpace(physics), shape) as ShapeDefinition);
}

/** Changes a shape's geometry, material, filters or labels. It keeps its id and its touches. `null` returns a property to its default. */
export function setShape(
  physics: Physics,
  shape: number,
  changes: Input<Changes<ShapeProperties> | Changes<ShapeDefinition>>,
): void {
  shapes.setShape(inSpace(physics), shape, changes);
}

/** Adds a joint, and returns its entity id. It names its bodies by entity id or by name. */
export function createJoint(physics: Physics, definition: Input<JointDefinition>): number {
  return joints.createJoint(inSpace(physics), definition as JointDefinition);
}

/** A joint's definition in its local form, with entity ids, which `createJoint` takes. */
export function getJoint(physics: Physics, joint: number): JointDefinition {
  return joints.getJoint(inSpace(physics), joint) as JointDefinition;
}

/** Changes anything but its type and what it joins. A motor, servo or spring changes key by key; `null` removes a key. */
export function setJoint(physics: Physics, joint: number, changes: Input<Changes<JointDefinition>>): void {
  joints.setJoint(inSpace(physics), joint, changes);
}

/** That object. It outlasts `destroyBody` for as long as the id is held back, so events and rollbacks still find it. */
export function getUserObject<Value = unknown>(physics: Physics, entity: number): Value | undefined {
  return userObjects.getUserObject(physics, entity) as Value | undefined;
}
