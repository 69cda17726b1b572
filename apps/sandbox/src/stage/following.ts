// The camera that keeps a body in the middle while the scene runs.
import { scene, selection } from "../document/store.js";
import { engines } from "../run/engines.js";
import { chassisOf } from "../run/motors/vehicles.js";
import { distance } from "../run/vectors.js";
import { following } from "../state.js";
import { viewpoints } from "./views.js";

/** Pixels. A car that is framed smaller than the first is followed, at the second. */
const SMALLEST_CAR = 50;
const FOLLOWED_CAR = 90;

/** The index of the selected body, or else of the first car, or else of the last body that can move. */
export function followedBody(): number | undefined {
  const last = scene.value.bodies.findLastIndex(({ type }) => type !== "static");
  return selection.value.bodies.at(0) ?? chassisOf(scene.value) ?? (last < 0 ? undefined : last);
}

/** Takes the camera back to where the followed body starts, since the editor shows it there. */
export function returnToStart(): void {
  const body = following.value ? followedBody() : undefined;
  if (body === undefined) return;
  viewpoints.of(scene.value).centerOn(scene.value.bodies[body].position ?? engines.of(scene.value).origin);
}

/** On a long track, a car is a speck in a view of the whole. */
export function followSmallCar(): void {
  const chassis = chassisOf(scene.value);
  if (chassis === undefined) return;
  const viewpoint = viewpoints.of(scene.value);
  const { min, max } = viewpoint.boundsOf(scene.value.bodies[chassis]);
  const length = distance(min, max);
  if (length === 0 || length * viewpoint.scale >= SMALLEST_CAR) return;
  following.value = true;
  viewpoint.zoomBy(FOLLOWED_CAR / length / viewpoint.scale);
}
