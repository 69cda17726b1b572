// A click on a running scene chooses what to read. It is no gesture, so a drag from the same place still pans or pulls.
import { getWorldPoint } from "../run/engines.js";
import { inspect, inspected } from "../run/reading/inspected.js";
import { pickBody, subjectsAt, type Spot } from "../run/reading/picking.js";
import type { Subject } from "../run/reading/subject.js";
import { simulation } from "../run/sessions.js";
import type { Simulation } from "../run/simulation.js";
import type { SceneWorld } from "../run/world.js";

/** Pixels: how near counts as on something, and how far a click may stray. */
const REACH = { mouse: 7, touch: 16 };

export const reachOf = ({ pointerType }: PointerEvent): number => REACH[pointerType === "touch" ? "touch" : "mouse"];

export const isNear = (event: PointerEvent, other: PointerEvent): boolean =>
  Math.hypot(event.clientX - other.clientX, event.clientY - other.clientY) < reachOf(event);

const keyOf = (subjects: unknown): string => JSON.stringify(subjects);

/** What the last click could have meant. */
let lastChoices = "";

/** The likeliest, but a second click on the same things goes on to the next of them. */
function choose(subjects: readonly Subject[]): void {
  const isRepeated = keyOf(subjects) === lastChoices;
  const current = isRepeated ? subjects.map(keyOf).indexOf(keyOf(inspected.value)) : -1;
  lastChoices = keyOf(subjects);
  inspect(subjects.at((current + 1) % subjects.length));
}

/** The search is costly, so it waits until a press has turned out to be a click. The point rides on its body until then. */
function finderAt(world: SceneWorld, pointer: Spot): () => Subject[] {
  const held = pickBody(world.mirror, pointer);
  return () =>
    subjectsAt(world, held ? { ...pointer, point: getWorldPoint(world.mirror, held.body, held.anchor) } : pointer);
}

export function listenForClicks(
  element: HTMLElement,
  pane: number,
  spotAt: (event: PointerEvent, world: SceneWorld) => Spot,
): void {
  let press: { event: PointerEvent; running?: Simulation; find(): Subject[] } | undefined;

  function down(event: PointerEvent): void {
    const running = simulation.value;
    const lane = event.isPrimary && event.button === 0 ? running?.shownLanes().at(pane) : undefined;
    press = lane && { event, running, find: finderAt(lane, spotAt(event, lane)) };
  }

  function move(event: PointerEvent): void {
    if (press && !isNear(event, press.event)) press = undefined;
  }

  function up(): void {
    if (press && simulation.value === press.running) choose(press.find());
    press = undefined;
  }

  element.addEventListener("pointerdown", down, { capture: true });
  element.addEventListener("pointermove", move);
  element.addEventListener("pointerup", up);
}
