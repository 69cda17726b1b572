// The Select tool in space: clicks, regions, and dragging a body itself.
import { cross, dot, minus, normalized, plus, scaled, type Vector } from "@saddle/core/3d";
import { UP, across, gapTo } from "../../document/3d/geometry.js";
import { NOTHING } from "../../document/edits.js";
import { withWholeGroups } from "../../document/groups.js";
import { isDynamic } from "../../document/riders.js";
import { combine, includes, toggled, type Selection } from "../../document/selection.js";
import { commit, preview, select, selection, spaceScene } from "../../document/store.js";
import type { Gesture } from "../tool.js";
import { hasMoved, onPlane, type Aim } from "./aim.js";
import { depthAxisOf } from "./grips.js";
import { hold, movedBy, sweptAngle, swingOf, turnedBy, type Moved } from "./moving.js";
import { itemsAt, nearestEnd, selectionIn } from "./picking.js";
import { jointEnd, progress, region } from "./state.js";

/** A drag that shows what it would make of the scene, and makes that on release. `done` runs however it ends. */
export function dragToChange(start: Aim, change: (aim: Aim) => Moved | undefined, done?: () => void): Gesture<Aim> {
  let moved: Moved | undefined;
  function end(): undefined {
    progress.value = undefined;
    done?.();
  }
  return {
    move(aim) {
      if (moved || hasMoved(start, aim)) moved = change(aim) ?? moved;
      [preview.value, progress.value] = [moved?.scene, moved?.progress];
    },
    release(aim) {
      if (moved) commit(moved.scene);
      else if (!hasMoved(start, aim)) selectAt(aim);
      end();
    },
    cancel: end,
  };
}

/** A second click on what is selected goes on to what is behind it. */
export function selectAt(aim: Aim): void {
  const [scene, before] = [spaceScene.value, selection.value];
  const items = itemsAt(scene, aim);
  const held = items.findIndex((item) => includes(before, item) && includes(item, before));
  const next = held < 0 ? items.at(0) : items[(held + 1) % items.length];
  if (aim.shift) return select(toggled(before, items.at(0) ?? NOTHING));
  // The ground is behind everything, so to click it is first of all to click on nothing.
  if (next && isGround(next, aim) && !includes(NOTHING, before))
    return select(held === 0 && items.length > 1 ? before : NOTHING);
  const joint = next && next.bodies.length === 0 ? scene.joints?.[next.joints[0]] : undefined;
  if (joint) jointEnd.value = nearestEnd(scene, joint, aim);
  select(next ?? NOTHING);
}

/** A fixed body whose top is pointed at, and whose nearest part is more below the camera than beside it. */
function isGround({ bodies }: Selection, { ray, spots }: Aim): boolean {
  const spot = spots.find(({ body }) => body === bodies[0]);
  if (!spot || bodies.length > 1 || isDynamic(spaceScene.value.bodies[spot.body])) return false;
  const [x, y, z] = ray.origin;
  return (
    dot(spot.normal, UP) > 0 && gapTo(spaceScene.value.bodies[spot.body], [x, spot.point[1], z]) < y - spot.point[1]
  );
}

/** For a menu: the front item under the pointer, unless the selection is there. */
export function selectForMenu(aim: Aim): void {
  const item = itemsAt(spaceScene.value, aim).at(0);
  if (!item || !includes(selection.value, item)) select(item && !isGround(item, aim) ? item : NOTHING);
}

export function selectRegion(start: Aim): Gesture<Aim> {
  const cancel = (): undefined => void (region.value = undefined);
  return {
    move: (end) => (region.value = [start.screen, end.screen]),
    release(end) {
      const inside = selectionIn(spaceScene.value, start, end);
      if (!hasMoved(start, end)) selectAt(end);
      else select(combine(selection.value, end.alone ? inside : withWholeGroups(spaceScene.value, inside)));
      cancel();
    },
    cancel,
  };
}

/** The body that a drag from here would take. Elsewhere a drag turns the camera. */
export function draggableAt(aim: Aim): Selection | undefined {
  const item = itemsAt(spaceScene.value, aim).find(({ bodies }) => bodies.length > 0);
  return item && isDynamic(spaceScene.value.bodies[aim.spots[0].body]) ? item : undefined;
}

/** A body that hangs on a joint swings about that. Any other slides at its own height. */
export function dragBody(start: Aim): Gesture<Aim> | undefined {
  const [scene, item] = [spaceScene.value, draggableAt(start)];
  if (!item) return undefined;
  const single = { bodies: [start.spots[0].body], joints: [] };
  const chosen = !start.alone && includes(selection.value, single) ? selection.value : item;
  const [held, swing] = [hold(scene, chosen, "translate", jointEnd.value), swingOf(scene, chosen.bodies)];
  const grabbed = start.spots[0].point;
  return dragToChange(start, (aim) => {
    if (selection.value !== chosen) select(chosen);
    if (!held) return undefined;
    if (swing) {
      const { pivot, axis = depthAxisOf(start) } = swing;
      const center = plus(pivot, axis, dot(minus(grabbed, pivot), axis));
      const angle = sweptAngle(center, axis, start, aim) ?? pulledAngle(grabbed, center, axis, start, aim);
      return turnedBy({ ...held, frame: { ...held.frame, position: pivot } }, axis, angle, aim);
    }
    const point = onPlane(aim.ray, grabbed, UP);
    return point && movedBy(held, across(minus(point, grabbed), UP), aim);
  });
}

/** For a hinge that is seen edge on: how far the pointer has gone along the path of the point that it holds. */
function pulledAngle(grabbed: Vector, pivot: Vector, axis: Vector, start: Aim, aim: Aim): number {
  const pulled = minus(onPlane(aim.ray, grabbed, start.ray.direction) ?? grabbed, grabbed);
  const arm = minus(grabbed, pivot);
  const seen = normalized(across(cross(axis, arm), start.ray.direction));
  return dot(pulled, scaled(seen, 1 / (Math.hypot(...arm) || 1)));
}
