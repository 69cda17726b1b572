// The entry of the plane's module.
export * from "./exports";
export { addForce } from "../../solvers/kernels";
export { launchBody, setMass, setTarget, takeSolution, teleportBody } from "./2d/bodies";
export {
  buildQuadtree,
  cells,
  findNearby,
  hits,
  nearestHit,
  query,
  ray,
  searchQuadtree,
  traceRay,
  traceShape,
} from "./2d/searches";
