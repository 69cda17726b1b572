import type Jolt from "jolt-physics/wasm";
import type { Simulation } from "./engine.js";

/** Everything that a cast needs is made once, and stays until the process ends. */
export function rayCasterOf(J: typeof Jolt, system: Jolt.PhysicsSystem): Simulation["castRay"] {
  const query = system.GetNarrowPhaseQueryNoLock();
  const ray = new J.RRayCast();
  const nearest = new J.CastRayClosestHitCollisionCollector();
  const { mOrigin, mDirection } = ray;
  const { mHit } = nearest;
  const settings = new J.RayCastSettings();
  const [broad, layers] = [new J.BroadPhaseLayerFilter(), new J.ObjectLayerFilter()];
  const [bodies, shapes] = [new J.BodyFilter(), new J.ShapeFilter()];
  return (origin, direction, maxDistance) => {
    mOrigin.Set(origin[0], origin[1], origin[2]);
    mDirection.Set(maxDistance * direction[0], maxDistance * direction[1], maxDistance * direction[2]);
    nearest.Reset();
    query.CastRay(ray, settings, nearest, broad, layers, bodies, shapes);
    return nearest.HadHit() ? maxDistance * mHit.mFraction : undefined;
  };
}
