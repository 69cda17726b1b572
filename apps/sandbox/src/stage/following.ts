// The camera that keeps a body in the middle while the scene runs.
import { planeScene, selection } from "../document/store.js";
import { boundsOfBody, distance, poseOf } from "../geometry.js";
import { chassisOf } from "../run/motors/vehicles.js";
import { following } from "../state.js";
import { camera, moveCamera } from "./camera.js";

/** Pixels. A car that is framed smaller than the first is followed, at the second. */
const SMALLEST_CAR = 50;
const FOLLOWED_CAR = 90;

/** The index of the selected body, or else of the first car, or else of the last body that can move. */
export function followedBody(): number | undefined {
  const last = planeScene.value.bodies.findLastIndex(({ type }) => type !== "static");
  return selection.value.bodies.at(0) ?? chassisOf(planeScene.value) ?? (last < 0 ? undefined : last);
}

export function centerOn({ x, y }: { x: number; y: number }): void {
  if (x !== camera.value.x || y !== camera.value.y) moveCamera({ ...camera.value, x, y });
}

/** Takes the camera back to where the followed body starts, since the editor shows it there. */
export function returnToStart(): void {
  const body = following.value ? followedBody() : undefined;
  if (body !== undefined) centerOn(poseOf(planeScene.value.bodies[body]));
}

/** On a long track, a car is a speck in a view of the whole. */
export function followSmallCar(): void {
  const chassis = chassisOf(planeScene.value);
  if (chassis === undefined) return;
  const { min, max } = boundsOfBody(planeScene.value.bodies[chassis]);
  const length = distance(min, max);
  if (length === 0 || length * camera.value.scale >= SMALLEST_CAR) return;
  following.value = true;
  moveCamera({ ...camera.value, scale: FOLLOWED_CAR / length });
}
