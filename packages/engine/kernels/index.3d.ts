// The entry of the module for space.
export * from "./exports";
export { addForce } from "../../solvers/kernels";
export { launchBody, setMass, setTarget, teleportBody } from "./3d/bodies";
export { findNearby, hits, nearestHit, query, ray, searchOctree, traceRay, traceShape } from "./3d/searches";
