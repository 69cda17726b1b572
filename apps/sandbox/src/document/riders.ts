// Which bodies are mounted on which, as wheels are on a chassis. What is mounted on a body moves with it.
import type { AnyBody, AnyJoint, AnyScene, JointOf } from "../dimension.js";
import { memoized } from "../memo.js";
import { isPin } from "./joint-kinds.js";
import { measures } from "./measures.js";
import { bodiesOf } from "./references.js";

/** A body has to have less than this share of another's bulk to count as the smaller. The links of a chain do not. */
const CLEARLY_SMALLER = 0.8;

export const isDynamic = (body: AnyBody): boolean => (body.type ?? "dynamic") === "dynamic";

/** For each body, the pins that hold it. */
function pinsOf({ bodies, joints = [] }: AnyScene): AnyJoint[][] {
  const pins = bodies.map((): AnyJoint[] => []);
  for (const joint of joints.filter(isPin)) for (const body of bodiesOf(joint)) pins[body].push(joint);
  return pins;
}

/** How many pins each body is from the base of its machine: the world, or a fixed body, or else its largest part. */
const depthsOf = memoized((scene: AnyScene): number[] => {
  const [pins, depths] = [pinsOf(scene), scene.bodies.map(() => Infinity)];
  const neighboursOf = (body: number): number[] => pins[body].flatMap(bodiesOf);
  function spreadFrom(bases: readonly number[]): void {
    const queue = [...bases];
    for (const body of queue) {
      for (const other of neighboursOf(body)) {
        if (depths[other] <= depths[body] + 1) continue;
        depths[other] = depths[body] + 1;
        queue.push(other);
      }
    }
  }

  scene.bodies.forEach((body, index) => {
    if (!isDynamic(body)) depths[index] = 0;
    else if (pins[index].some((pin) => bodiesOf(pin).length === 1)) depths[index] = 1;
  });
  spreadFrom([...depths.keys()].filter((body) => depths[body] < Infinity));
  for (const first of depths.keys()) {
    if (depths[first] < Infinity || pins[first].length === 0) continue;
    const machine = new Set([first]);
    for (const body of machine) for (const other of neighboursOf(body)) machine.add(other);
    const base = baseOf(scene, [...machine], pins);
    depths[base] = 0;
    spreadFrom([base]);
  }
  return depths;
});

/** The largest part that is not a wheel. Of parts that are much alike, the first. */
function baseOf(scene: AnyScene, parts: readonly number[], pins: readonly AnyJoint[][]): number {
  const isWheel = (part: number): boolean =>
    pins[part].some((pin) =>
      pin.type === "wheel" ? pin.bodyB === part : measures.of(scene).rollsOn(scene, part, pin),
    );
  const bulkOf = (part: number): number => measures.of(scene).bulkOf(scene.bodies[part]);
  const frames = parts.filter((part) => !isWheel(part));
  return (frames.length > 0 ? frames : parts)
    .toSorted((a, b) => a - b)
    .reduce((base, part) => (bulkOf(base) < CLEARLY_SMALLER * bulkOf(part) ? part : base));
}

/** Of a pin's bodies, the one that it goes with when they are moved apart: the farther from the base, or else B. */
export function riderOf(scene: AnyScene, pin: AnyJoint): number {
  const [a, b = a] = bodiesOf(pin);
  return pin.type !== "wheel" && depthsOf(scene)[a] > depthsOf(scene)[b] ? a : b;
}

/** Whether a pin moves when these bodies do. */
export function goesWith(scene: AnyScene, pin: AnyJoint, bodies: ReadonlySet<number>): boolean {
  const [a, b = a] = bodiesOf(pin).map((body) => bodies.has(body));
  return a === b ? a : bodies.has(riderOf(scene, pin));
}

/** Bodies that are pinned to each other, and hang on others by one pin. */
export interface Load<Scene extends AnyScene> {
  readonly bodies: readonly number[];
  readonly mount: JointOf<Scene>;
}

/** What is mounted on some bodies, directly or not, and is pinned to nothing else. */
export function loadsOn<Scene extends AnyScene>(scene: Scene, carriers: readonly number[]): Load<Scene>[] {
  const pins = pinsOf(scene);
  const carrying = new Set(carriers);
  const seen = new Set(carriers);
  const loads: Load<Scene>[] = [];

  for (const mount of carriers.flatMap((carrier) => pins[carrier])) {
    const bodies = bodiesOf(mount).filter((body) => !seen.has(body));
    let isHeld = false;
    for (const body of bodies) {
      seen.add(body);
      isHeld ||= !isDynamic(scene.bodies[body]);
      for (const pin of pins[body]) {
        const other = bodiesOf(pin).find((each) => each !== body);
        isHeld ||= other === undefined || (carrying.has(other) && riderOf(scene, pin) === other);
        if (other === undefined || seen.has(other)) continue;
        seen.add(other);
        bodies.push(other);
      }
    }
    if (bodies.length > 0 && !isHeld) loads.push({ bodies, mount });
  }
  return loads;
}

/** Some bodies, followed by all that is mounted on them. */
export const withLoads = (scene: AnyScene, carriers: readonly number[]): number[] => [
  ...carriers,
  ...loadsOn(scene, carriers).flatMap(({ bodies }) => bodies),
];

/** The pin by which some bodies and their loads are mounted, if they have no other. */
export function mountOf<Scene extends AnyScene>(scene: Scene, carriers: readonly number[]): JointOf<Scene> | undefined {
  const bodies = new Set(withLoads(scene, carriers));
  const isMount = (joint: AnyJoint): boolean =>
    isPin(joint) && bodiesOf(joint).filter((body) => bodies.has(body)).length === 1;
  const mounts = scene.joints?.filter(isMount) ?? [];
  return mounts.length === 1 && goesWith(scene, mounts[0], bodies) ? mounts[0] : undefined;
}

/** The hinge on which they turn, if that is their mount. */
export function hingeOf<Scene extends AnyScene>(scene: Scene, carriers: readonly number[]): JointOf<Scene> | undefined {
  const mount = mountOf(scene, carriers);
  return mount?.type === "revolute" || mount?.type === "ball" ? mount : undefined;
}

/** Some bodies, and all that is joined to them, directly or not. It does not go on through what is static. */
export function connectedTo(scene: AnyScene, start: readonly number[]): number[] {
  const neighbours = scene.bodies.map((): number[] => []);
  for (const ends of (scene.joints ?? []).map(bodiesOf)) for (const body of ends) neighbours[body].push(...ends);
  const found = new Set(start);
  for (const body of found) {
    for (const other of neighbours[body]) if (scene.bodies[other].type !== "static") found.add(other);
  }
  return [...found];
}
