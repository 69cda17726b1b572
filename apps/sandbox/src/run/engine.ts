// What a simulation needs of a dimension's engine. The workers load this too, so none of it may touch the page.
import type * as Plane from "@saddle/engine";
import type * as Space from "@saddle/engine/3d";
import type { AnyBody, AnyJoint, AnyScene, AnyShape, AnyVector } from "../dimension.js";

export type AnyPhysics = Plane.Physics | Space.Physics;
export type AnyPose = Plane.Pose | Space.Pose;
export type AnySettings = Plane.Settings | Space.Settings;
export type AnyJointState = Plane.JointState | Space.JointState;

/** A body's position, its angle or rotation, and its two velocities, as its definition would have them. */
export type Motion = AnyBody & { position: AnyVector; velocity: AnyVector; angularVelocity: number | AnyVector };

/** Writes where a body is, at a share of the way from some earlier poses (0) to the present ones (1). */
export type Blender = { blend(body: number, share: number, out: AnyPose): void };

/** Where two shapes touch, with forces in the world's own units. */
export interface Touch {
  readonly bodies: readonly [a: number, b: number];
  readonly shapes: readonly [a: number, b: number];
  /** The corners of the patch. There are at least two, which may be in one place. */
  readonly corners: readonly AnyVector[];
  /** Where its force acts. */
  readonly center: AnyVector;
  /** From A to B. */
  readonly normal: AnyVector;
  /** On B. */
  readonly force: AnyVector;
  readonly normalForce: number;
  /** In 2D it has a sign, and is along the normal turned clockwise. */
  readonly friction: number;
  readonly overlap: number;
}

/** The functions that both entries have, under the same names. */
export interface EntryFunctions {
  loadScene(scene: AnyScene): AnyPhysics;
  createPhysics(options: { unitsPerMeter?: number }): AnyPhysics;
  destroyPhysics(physics: AnyPhysics): void;
  step(physics: AnyPhysics, dt: number): void;
  snapshot(physics: AnyPhysics): Uint8Array;
  restore(physics: AnyPhysics, snapshot: Uint8Array): void;
  getSettings(physics: AnyPhysics): AnySettings;
  setSettings(physics: AnyPhysics, changes: object): void;
  setSolver(physics: AnyPhysics, solver: string | object): void;
  addSystem(
    physics: AnyPhysics,
    system: { name: string; run(physics: AnyPhysics, dt: number): void },
    place: Plane.SystemPlace,
  ): void;
  removeSystem(physics: AnyPhysics, name: string): void;
  setProfiling(physics: AnyPhysics, enabled: boolean): void;
  getProfile(physics: AnyPhysics): Record<string, number>;
  getStatistics(physics: AnyPhysics): Plane.Statistics;
  listBodies(physics: AnyPhysics): number[];
  findBody(physics: AnyPhysics, name: string): number | undefined;
  getBody(physics: AnyPhysics, body: number): Plane.BodyDescription | Space.BodyDescription;
  getCenterOfMass(physics: AnyPhysics, body: number): AnyVector;
  getLocalPoint(physics: AnyPhysics, body: number, point: AnyVector): AnyVector;
  getWorldPoint(physics: AnyPhysics, body: number, point: AnyVector): AnyVector;
  getPointVelocity(physics: AnyPhysics, body: number, point: AnyVector): AnyVector;
  listJoints(physics: AnyPhysics, body?: number): number[];
  findJoint(physics: AnyPhysics, name: string): number | undefined;
  destroyJoint(physics: AnyPhysics, joint: number): void;
  createJoint(physics: AnyPhysics, joint: AnyJoint): number;
  getJoint(physics: AnyPhysics, joint: number): AnyJoint;
  setJoint(physics: AnyPhysics, joint: number, changes: object): void;
  getJointState(physics: AnyPhysics, joint: number): AnyJointState;
}

export interface Engine extends EntryFunctions {
  readonly origin: AnyVector;
  motionOf(physics: AnyPhysics, body: number): Motion;
  /** Gives a body the pose of a motion, and leaves it at rest. */
  putDown(physics: AnyPhysics, body: number, motion: Motion): void;
  rememberPoses(physics: AnyPhysics): Blender;
  /** For showing, rad. In 3D it is the axis times the angle. */
  turnOf(physics: AnyPhysics, body: number): number | AnyVector;
  spinEnergyOf(physics: AnyPhysics, body: number): number;
  /** The root mean square, by mass, of how far a body's points are from its twin's once their centres are together. */
  turnedApart(first: AnyPhysics, second: AnyPhysics, body: number): number;
  /** Of the disc or the ball that has a body's mass and inertia. */
  radiusOf(physics: AnyPhysics, body: number): number;
  /** The shapes within `reach` of a disc or a ball, sensors too, the nearest first. */
  shapesNear(
    physics: AnyPhysics,
    probe: { point: AnyVector; radius: number; reach: number },
  ): { body: number; shape: number; distance: number }[];
  /** Of a contact's entity. */
  touchOf(physics: AnyPhysics, contact: number, dt: number): Touch;
  /** What a shape is made of at a point in the world. */
  surfaceAt(physics: AnyPhysics, shape: number, point: AnyVector): AnyShape & { friction: number };
  /** How fast two surfaces pass each other, conveyors included, when B's body has this velocity relative to A's. */
  slidingSpeedOf(physics: AnyPhysics, touch: Touch, relative: AnyVector): number;
  /** In the world. Only a slide has one in 2D. */
  axisOf(physics: AnyPhysics, joint: number): AnyVector | undefined;
  /** The part of a joint's reaction that is about the axis of a hinge, which may be the joint itself, or a wheel's axle. */
  twistingOf(physics: AnyPhysics, joint: number, hinge: number): number;
  /** Of a wheel joint: how fast B turns relative to A, rad/s. */
  wheelSpinOf(physics: AnyPhysics, joint: number): number;
  /** The keys that make a weld's bent pose its straight one. */
  bendOf(physics: AnyPhysics, weld: number): object;
}
