// Which keys work a motor, and how fast. The choice is kept in its joint's annotations.
import { annotationOf } from "@saddle/render/shared";
import type { AnyJoint } from "../../dimension.js";
import { annotated } from "../../document/annotations.js";
import type { Motor } from "./motors.js";

export type KeyPair = readonly [back: string, forth: string];

/** None of these letters is a shortcut while a scene runs. */
export const KEY_PAIRS: readonly KeyPair[] = [
  ["ArrowLeft", "ArrowRight"],
  ["ArrowDown", "ArrowUp"],
  ["A", "D"],
  ["S", "W"],
  ["Q", "E"],
  ["Z", "X"],
  ["C", "V"],
  ["J", "L"],
];

const NO_KEYS = "none";
const SYMBOLS: Partial<Record<string, string>> = { ArrowLeft: "←", ArrowRight: "→", ArrowDown: "↓", ArrowUp: "↑" };

export const symbolOf = (key: string): string => SYMBOLS[key] ?? key;
export const reversed = ([back, forth]: KeyPair): KeyPair => [forth, back];
export const textOf = (keys: KeyPair | undefined): string => keys?.join(" ") ?? NO_KEYS;

const CHOICES = new Map(KEY_PAIRS.flatMap((pair) => [pair, reversed(pair)]).map((pair) => [textOf(pair), pair]));

export const keysNamed = (text: string): KeyPair | undefined => CHOICES.get(text);

/** Which of the two common speeds a motor takes, and with that its keys unless others are chosen. */
export function axisOf({ definition: { type }, angular }: Motor): "turning" | "sliding" {
  return angular && type !== "tendon" ? "turning" : "sliding";
}

function defaultKeysOf(motor: Motor): KeyPair | undefined {
  if (motor.role === "steering") return KEY_PAIRS[0];
  if (motor.channel !== "motor") return undefined;
  return KEY_PAIRS[axisOf(motor) === "turning" && motor.role !== "throttle" ? 0 : 1];
}

/** "keys" is for a joint's first motor. */
function annotationFor({ channel, definition }: Motor): string {
  const isFirst = channel === "motor" || channel === "turn" || (channel === "servo" && !("motor" in definition));
  return isFirst ? "keys" : `${channel}Keys`;
}

export function keysOf(motor: Motor): KeyPair | undefined {
  const text = annotationOf(motor.definition, annotationFor(motor)) ?? "";
  return text === NO_KEYS ? undefined : (keysNamed(text) ?? defaultKeysOf(motor));
}

export function withKeys(motor: Motor, keys: KeyPair | undefined): AnyJoint {
  const isDefault = textOf(keys) === textOf(defaultKeysOf(motor));
  return annotated(motor.definition, annotationFor(motor), isDefault ? undefined : textOf(keys));
}

/** The speed that was chosen for this motor's keys alone, in the scene's units. */
export function keySpeedOf(motor: Motor): number | undefined {
  const speed = Number(annotationOf(motor.definition, `${annotationFor(motor)}Speed`));
  return speed > 0 && speed < Infinity ? speed : undefined;
}

export function withKeySpeed(motor: Motor, speed: number | undefined): AnyJoint {
  return annotated(motor.definition, `${annotationFor(motor)}Speed`, speed?.toString());
}
