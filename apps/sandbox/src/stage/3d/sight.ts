// What the pointer is over, in a running world.
import { castRayAll, castShape, type Hit, type Physics, type Vector } from "@saddle/engine/3d";
import { Raycaster, Vector2, Vector3, type Ray } from "three";
import { spaceScene } from "../../document/store.js";
import type { Spot } from "../../run/reading/picking.js";
import { isDynamic, type SceneWorld } from "../../run/world.js";
import { isSeeThrough } from "../glass.js";
import { spaceViewpoint } from "./camera.js";

export function rayAt(element: HTMLElement, { clientX, clientY }: MouseEvent): Raycaster {
  const { left, top, width, height } = element.getBoundingClientRect();
  const raycaster = new Raycaster();
  const place = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  raycaster.setFromCamera(place, spaceViewpoint.orbit.camera);
  return raycaster;
}

/** The point of a ray from the camera that is this far in front of it. */
export function pointAtDepth(ray: Ray, depth: number): Vector3 {
  return ray.at(depth / spaceViewpoint.orbit.depthOf(ray.at(1, new Vector3())), new Vector3());
}

/** A moving body comes before the glass or the water that it is in, and counts even if the ray only passes near it. */
function surfaceAlong({ origin, direction }: Ray, { mirror, bodies }: SceneWorld, radius: number): Hit | undefined {
  const physics = mirror as Physics;
  const glass = new Set(bodies.filter((_, index) => isSeeThrough(spaceScene.peek().bodies[index])));
  const isSolid = (shape: number, body: number): boolean => !physics.components.Shape.sensor[shape] && !glass.has(body);
  const hits = castRayAll(physics, { origin, direction, sensors: true });
  const solid = hits.find(({ shape, body }) => isSolid(shape, body));
  if (solid && isDynamic(physics, solid.body)) return solid;
  const grazed = castShape(physics, {
    ...{ shape: { type: "sphere", radius }, position: origin, direction, maxDistance: solid?.distance },
    filter: (shape, body) => isDynamic(physics, body) && isSolid(shape, body),
  });
  return grazed ?? hits.at(0);
}

/** `reach` is in pixels. Over nothing, the spot is as far off as the camera's target. */
export function spotAlong(ray: Ray, reach: number, world: SceneWorld): Spot {
  const { orbit } = spaceViewpoint;
  const hit = surfaceAlong(ray, world, reach / spaceViewpoint.scale);
  const point = hit ? new Vector3(...hit.point) : pointAtDepth(ray, orbit.distance);
  const pixel = spaceViewpoint.pixelAt(point);
  const { bodyA, bodyB } = world.mirror.components.Joint;
  const sight = {
    gapTo(from: Vector, to: Vector): number {
      const nearest = new Vector3();
      const squared = ray.distanceSqToSegment(new Vector3(...from), new Vector3(...to), undefined, nearest);
      return (Math.sqrt(Math.max(0, squared)) * pixel) / spaceViewpoint.pixelAt(nearest);
    },
    hides(joint: number, at: Vector): boolean {
      if (!hit || hit.body === bodyA[joint] || hit.body === bodyB[joint]) return false;
      return orbit.depthOf(new Vector3(...at)) > orbit.depthOf(point) + reach * pixel;
    },
  };
  return { point: point.toArray(), reach: reach * pixel, pixel, sight };
}
