// What is timed in the plane.
import type { BodyDefinition, Scene } from "@saddle/core";
import { buildGalleryScene, type GalleryParameters } from "@saddle/gallery";
import { SEED, seededRandom } from "./accuracy/parts.js";
import { drift, energyLeft, escaped, jointGap, motorLag, sunk, type Check } from "./checks.js";
import type { BodyState, Simulation } from "./engines/engine.js";
import { GAME_WORKLOADS, shareOf } from "./game-workloads.js";
import { add, ORIGIN, toLocal } from "./geometry.js";
import type { Workload as WorkloadOf } from "./workload.js";

export type Workload = WorkloadOf<Scene, BodyState, Simulation>;

/** The gallery's bins come first in their scenes: floor, left wall, right wall. */
const BIN_BODIES = 3;

export const halfWidthOfBin = ({ bodies }: Scene): number => (bodies[2].position ?? ORIGIN)[0] - 1;

function insideBin(scene: Scene, count?: number): Check {
  const halfWidth = halfWidthOfBin(scene);
  return escaped(([x, y]) => Math.abs(x) < halfWidth && y > 0, 0, count);
}

/** The gallery's drums come first too: axle, drum, then its boxes up to index `end`. */
function drumChecks({ bodies }: Scene, end?: number): Check[] {
  const side = bodies[1].shapes?.[0];
  const half = side?.type === "box" ? side.height / 2 - 1 : NaN;
  return [
    escaped((position, states) => toLocal(states[1], position).every((part) => Math.abs(part) < half), 2, end),
    motorLag(10),
  ];
}

function fromGallery(
  name: string,
  describe: (scene: Scene, parameters: GalleryParameters) => Omit<Workload, "scene">,
): (parameters: GalleryParameters) => Workload {
  return (parameters) => {
    const scene = buildGalleryScene(name, parameters);
    return { scene, ...describe(scene, parameters) };
  };
}

const pile = (scene: Scene): Omit<Workload, "scene"> => ({
  warmup: 60,
  steps: 150,
  checks: [insideBin(scene), sunk(5)],
});

const manyPyramids = fromGallery("many-pyramids", (_, { base = 10 }) => ({
  warmup: 15,
  steps: 60,
  checks: [drift(base / 50)],
}));

/** The same with its bodies made in a random order. */
function shuffledPyramids(parameters: GalleryParameters): Workload {
  const workload = manyPyramids(parameters);
  const random = seededRandom(SEED);
  const ranked = workload.scene.bodies.map((body) => ({ body, rank: random(0, 1) }));
  const bodies = ranked.sort((a, b) => a.rank - b.rank).map(({ body }) => body);
  return { ...workload, scene: { ...workload.scene, bodies } };
}

/** A mixed pile in which, every step, `rate` bodies are destroyed and created anew where they were. */
function churn({ rate = 100, ...parameters }: GalleryParameters): Workload {
  const scene = buildGalleryScene("mixed-pile", parameters);
  const count = scene.bodies.length - BIN_BODIES;
  // A prime stride spreads them through the pile, and reaches every body.
  const stride = 7919;
  let next = 0;
  function beforeStep(simulation: Simulation): void {
    for (let i = 0; i < rate; i++) {
      const index = BIN_BODIES + (next = (next + stride) % count);
      simulation.replace(index, { shapes: scene.bodies[index].shapes, ...simulation.state(index) });
    }
  }
  return { scene, ...pile(scene), beforeStep };
}

/** Boxes that fall into a bin, timed from the first landing until they have nearly settled. */
function boxBin(parameters: GalleryParameters): Workload {
  const { bodies } = buildGalleryScene("mixed-pile", { count: 300, ...parameters });
  const shapes = [{ type: "box", width: 0.42, height: 0.42 }] as const;
  const scene = { bodies: bodies.map((body, index) => (index < BIN_BODIES ? body : { ...body, shapes })) };
  return { scene, warmup: 20, steps: 70, checks: [insideBin(scene), sunk(5)] };
}

/** A mixed pile, and beside its bin a crate of ten tonnes that drops on light boxes. */
function crateBesidePile(parameters: GalleryParameters): Workload {
  const pileScene = buildGalleryScene("mixed-pile", parameters);
  const shift = [halfWidthOfBin(pileScene) + 20, 0] as const;
  const beside = buildGalleryScene("heavy-on-light").bodies.map(
    ({ type, position = ORIGIN, shapes }): BodyDefinition => ({
      ...(type && { type }),
      position: add(position, shift),
      shapes,
    }),
  );
  const scene = { bodies: [...pileScene.bodies, ...beside] };
  const restingHeight = 3;
  const held: Check = {
    label: "crate sunk, m",
    limit: 0.02,
    measure: (_, states) => restingHeight - states[states.length - 1].position[1],
  };
  return { scene, ...pile(pileScene), checks: [insideBin(pileScene, pileScene.bodies.length), sunk(5), held] };
}

const LARGE_WORKLOADS = {
  "large-pyramid": fromGallery("large-pyramid", (_, { base = 100 }) => ({
    warmup: 30,
    steps: 120,
    checks: [drift(base / 50)],
  })),
  "many-pyramids": manyPyramids,
  tumbler: fromGallery("tumbler", (scene) => ({ warmup: 90, steps: 180, checks: [...drumChecks(scene), sunk(5)] })),
  "joint-grid": fromGallery("joint-grid", () => ({ warmup: 30, steps: 150, checks: [jointGap(0.5)] })),
  "mixed-pile": fromGallery("mixed-pile", pile),
  ragdolls: fromGallery("ragdolls", (scene) => ({
    warmup: 90,
    steps: 240,
    checks: [insideBin(scene), jointGap(0.25), sunk(5)],
  })),
  smash: fromGallery("smash", () => ({ warmup: 35, steps: 120, checks: [energyLeft(95), sunk(10)] })),
  "small-game": fromGallery("small-game", ({ bodies: [hills] }) => {
    const chain = hills.shapes?.[0];
    const heights = chain?.type === "chain" ? chain.vertices.slice(1, -1).map(([, y]) => y) : [];
    // The vertices are a metre apart, from x = −100.
    const groundAt = (x: number): number => Math.min(heights[Math.floor(x + 100)], heights[Math.ceil(x + 100)]);
    return {
      sleep: true,
      warmup: 120,
      steps: 1800,
      checks: [escaped(([x, y]) => y > groundAt(x) - 0.1), jointGap(0.1)],
    };
  }),
  // The long warm-up lets every engine put the piles to sleep.
  "sleepy-world": fromGallery("sleepy-world", (scene, { awake = 100 }) => {
    return { sleep: true, warmup: 135, steps: 150, checks: [...drumChecks(scene, 2 + awake), drift(0.1, 2 + awake)] };
  }),
  "tall-world": fromGallery("tall-world", pile),
  "mixed-sizes": fromGallery("mixed-sizes", (scene) => ({ ...pile(scene), warmup: 90, steps: 120 })),
  "shuffled-pyramids": shuffledPyramids,
  churn,
  "box-bin": boxBin,
  "crate-beside-pile": crateBesidePile,
} satisfies Record<string, (parameters: GalleryParameters) => Workload>;

/** The last three are large scenes made small, and run for longer. */
export const EVERYDAY_WORKLOADS = {
  ...GAME_WORKLOADS,
  "few-ragdolls": (parameters) => ({
    ...LARGE_WORKLOADS.ragdolls({ count: shareOf(8, parameters) }),
    sleep: true,
    warmup: 30,
    steps: 400,
  }),
  "small-pyramid": ({ share = 1 }) => ({
    ...LARGE_WORKLOADS["large-pyramid"]({ base: Math.ceil(20 * Math.sqrt(share)) }),
    warmup: 60,
    steps: 600,
  }),
  "small-pile": (parameters) => ({
    ...LARGE_WORKLOADS["mixed-pile"]({ count: shareOf(300, parameters) }),
    sleep: true,
    warmup: 10,
    steps: 400,
  }),
} satisfies Record<string, (parameters: GalleryParameters) => Workload>;

export const WORKLOADS = { ...LARGE_WORKLOADS, ...EVERYDAY_WORKLOADS };

export type WorkloadName = keyof typeof WORKLOADS;
