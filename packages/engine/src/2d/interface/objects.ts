// The functions of objects/, with the plane's types. A definition that comes back has passed the plane's schema.
import type {
  BodyDefinition,
  BodyProperties,
  Changes,
  Input,
  JointDefinition,
  Physics,
  ShapeDefinition,
  ShapeProperties,
} from "@saddle/core";
import * as bodies from "../../objects/bodies.js";
import * as joints from "../../objects/joints.js";
import * as names from "../../objects/names.js";
import * as shapes from "../../objects/shapes.js";
import * as userObjects from "../../objects/user-objects.js";
import { type BodyDescription, type ShapeDescription, withBodyDefaults, withShapeDefaults } from "../descriptions.js";

/** Adds a body and its shapes, and returns its entity id. With `entity`, one of the game's own becomes the body. */
export function createBody(physics: Physics, definition: Input<BodyDefinition> & { entity?: number }): number {
  return bodies.createBody(physics, definition as BodyDefinition);
}

/** Removes a body with its shapes and joints. An entity of the game's own stays, without its `Body` component. */
export function destroyBody(physics: Physics, body: number): void {
  bodies.destroyBody(physics, body);
}

/** A body as it is now, with its defaults filled in, in the form that `createBody` takes. */
export function getBody(physics: Physics, body: number): BodyDescription {
  return withBodyDefaults(bodies.getBody(physics, body) as BodyDefinition);
}

/** Changes a body's type, mass, damping and the like. `null` returns a property to its default. */
export function setBody(physics: Physics, body: number, changes: Input<Changes<BodyProperties>>): void {
  bodies.setBody(physics, body, changes);
}

/** The entity ids of all bodies, in an order that is the same in every run and after a restore. */
export function listBodies(physics: Physics): number[] {
  return bodies.listBodies(physics);
}

/** Wakes a body and all that it touches. Every change does this itself. */
export function wakeBody(physics: Physics, body: number): void {
  bodies.wakeBody(physics, body);
}

/** Adds a shape to a body, and returns its entity id. The body's mass follows; its origin stays where it is. */
export function createShape(physics: Physics, body: number, definition: Input<ShapeDefinition>): number {
  return shapes.createShape(physics, body, definition as ShapeDefinition);
}

/** Removes a shape. A dynamic body that is left with nothing to give it mass keeps the mass that it had. */
export function destroyShape(physics: Physics, shape: number): void {
  shapes.destroyShape(physics, shape);
}

/** A shape's definition, with its defaults filled in, in the form that `createShape` takes. */
export function getShape(physics: Physics, shape: number): ShapeDescription {
  return withShapeDefaults(shapes.getShape(physics, shape) as ShapeDefinition);
}

/** Changes a shape's outline, material, filters or labels. It keeps its id and its touches. `null` returns a property to its default. */
export function setShape(
  physics: Physics,
  shape: number,
  changes: Input<Changes<ShapeProperties> | Changes<ShapeDefinition>>,
): void {
  shapes.setShape(physics, shape, changes);
}

/** The entity ids of a body's shapes, oldest first. */
export function listShapes(physics: Physics, body: number): number[] {
  return shapes.listShapes(physics, body);
}

/** Adds a joint, and returns its entity id. It names its bodies by entity id or by name. */
export function createJoint(physics: Physics, definition: Input<JointDefinition>): number {
  return joints.createJoint(physics, definition as JointDefinition);
}

/** Removes a joint, and any gear or tendon on it. */
export function destroyJoint(physics: Physics, joint: number): void {
  joints.destroyJoint(physics, joint);
}

/** A joint's definition in its local form, with entity ids, which `createJoint` takes. */
export function getJoint(physics: Physics, joint: number): JointDefinition {
  return joints.getJoint(physics, joint) as JointDefinition;
}

/** Changes anything but its type and what it joins. A motor, servo or spring changes key by key; `null` removes a key. */
export function setJoint(physics: Physics, joint: number, changes: Input<Changes<JointDefinition>>): void {
  joints.setJoint(physics, joint, changes);
}

/** The entity ids of all joints, or of those that act on one body. */
export function listJoints(physics: Physics, body?: number): number[] {
  return joints.listJoints(physics, body);
}

/** Pushes along a joint's coordinate for the next step, N or N m, with the reaction on the other body. */
export function applyJointForce(physics: Physics, joint: number, effort: number): void {
  joints.applyJointForce(physics, joint, effort);
}

/** The entity id of a body with this name, or undefined. */
export function findBody(physics: Physics, name: string): number | undefined {
  return names.findBody(physics, name);
}

/** The entity id of a joint with this name, or undefined. */
export function findJoint(physics: Physics, name: string): number | undefined {
  return names.findJoint(physics, name);
}

/**
 * Ties a live object, such as a sprite, to a body, shape or joint. It is not copied, nor in any snapshot or scene.
 * `undefined` unties it.
 */
export function setUserObject(physics: Physics, entity: number, object: unknown): void {
  userObjects.setUserObject(physics, entity, object);
}

/** That object. It outlasts `destroyBody` for as long as the id is held back, so events and rollbacks still find it. */
export function getUserObject<Value = unknown>(physics: Physics, entity: number): Value | undefined {
  return userObjects.getUserObject(physics, entity) as Value | undefined;
}
