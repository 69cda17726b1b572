// Each dimension's engine, and its functions for a world of either.
import { PerDimension, type Dimensions } from "../dimension.js";
import { PLANE_ENGINE } from "./2d/engine.js";
import type { AnyPhysics, Engine, EntryFunctions } from "./engine.js";

export const engines = new PerDimension<Engine>(PLANE_ENGINE);

/** For the workers. The page gets the same with the rest of 3D. */
export async function loadEngine(dimensions: Dimensions): Promise<void> {
  if (dimensions === 3) engines.provide((await import("./3d/engine.js")).SPACE_ENGINE);
}

export const dimensionsOfWorld = ({ components }: AnyPhysics): Dimensions => ("z" in components.Body ? 3 : 2);
export const engineOf = (physics: AnyPhysics): Engine => engines.in(dimensionsOfWorld(physics));

function ofEither<Name extends Exclude<keyof EntryFunctions, "loadScene" | "createPhysics">>(name: Name): Engine[Name] {
  const call = (physics: AnyPhysics, ...rest: unknown[]): unknown =>
    Reflect.apply(engineOf(physics)[name], undefined, [physics, ...rest]);
  return call as Engine[Name];
}

export const destroyPhysics = ofEither("destroyPhysics");
export const step = ofEither("step");
export const snapshot = ofEither("snapshot");
export const restore = ofEither("restore");
export const getSettings = ofEither("getSettings");
export const setSettings = ofEither("setSettings");
export const setSolver = ofEither("setSolver");
export const addSystem = ofEither("addSystem");
export const removeSystem = ofEither("removeSystem");
export const setProfiling = ofEither("setProfiling");
export const getProfile = ofEither("getProfile");
export const getStatistics = ofEither("getStatistics");
export const listBodies = ofEither("listBodies");
export const findBody = ofEither("findBody");
export const getBody = ofEither("getBody");
export const getCenterOfMass = ofEither("getCenterOfMass");
export const getLocalPoint = ofEither("getLocalPoint");
export const getWorldPoint = ofEither("getWorldPoint");
export const getPointVelocity = ofEither("getPointVelocity");
export const listJoints = ofEither("listJoints");
export const findJoint = ofEither("findJoint");
export const destroyJoint = ofEither("destroyJoint");
export const createJoint = ofEither("createJoint");
export const getJoint = ofEither("getJoint");
export const setJoint = ofEither("setJoint");
export const getJointState = ofEither("getJointState");
