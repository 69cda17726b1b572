// The keys that drive the motors.
import { computed, signal } from "@preact/signals";
import { scene, upward } from "../document/store.js";
import { mode } from "../state.js";
import { keysOf, type KeyPair } from "./motors/keys.js";
import { motorsOf } from "./motors/motors.js";

export const ARROWS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

export const heldKeys = signal<ReadonlySet<string>>(new Set());

/** −1 while the first of two keys is held, 1 while the second is, and otherwise 0. */
export const directionOf = ([back, forth]: KeyPair): number =>
  Number(heldKeys.value.has(forth)) - Number(heldKeys.value.has(back));

/** The arrow keys that are held: each axis is −1, 0 or 1, and positive for right and up. */
export const steering = computed(() => ({
  x: directionOf(["ArrowLeft", "ArrowRight"]),
  y: directionOf(["ArrowDown", "ArrowUp"]),
}));

/** Of the motors that have no speed of their own for it, while a key is held: rad/s, and m/s. */
export const driveSpeeds = signal({ turning: 12, sliding: 1 });

export const motors = computed(() => motorsOf(scene.value, upward.value));
/** The keys that drive any of them. */
export const drivingKeys = computed(() => new Set(motors.value.flatMap((motor) => keysOf(motor) ?? [])));

/** Presses or lets go of a key, for the keyboard and for the buttons that stand in for it. */
export function holdKey(key: string, held: boolean): void {
  if (heldKeys.value.has(key) === held) return;
  heldKeys.value = new Set(held ? [...heldKeys.value, key] : [...heldKeys.value].filter((each) => each !== key));
}

/** Takes a key that was pressed while something runs, if it is one that drives. */
export function steerWith(chord: string): boolean {
  const drives = chord in ARROWS || (mode.value !== "demo" && drivingKeys.value.has(chord));
  if (drives) holdKey(chord, true);
  return drives;
}

export function listenForReleasedKeys(): void {
  addEventListener("keyup", ({ key }) => holdKey(key.length === 1 ? key.toUpperCase() : key, false));
  addEventListener("blur", () => (heldKeys.value = new Set()));
}
