// The entry of the module for space.
export * from "./exports";
export { addForce } from "../../solvers/kernels";
export { launchBody, setMass, setTarget, setVolume, teleportBody } from "./3d/bodies";
export { addShift, completeFreeFlights, measureDrag, takeVelocity } from "./3d/motions";
export {
  buildOctree,
  cells,
  findNearby,
  hits,
  nearestHit,
  patches,
  query,
  ray,
  sampleShape,
  searchOctree,
  traceRay,
  traceShape,
} from "./3d/searches";
