import { invalidValue } from "@saddle/core";
import { ArrowLeftRight, Undo2 } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AnyJoint } from "../dimension.js";
import { replaceJoint } from "../document/edits.js";
import { commit, scene } from "../document/store.js";
import { DEGREES_PER_RADIAN, formatNumber } from "../format.js";
import { parseNumber } from "../inspector/values.js";
import { attempt } from "../notices.js";
import {
  KEY_PAIRS,
  axisOf,
  keySpeedOf,
  keysNamed,
  keysOf,
  reversed,
  symbolOf,
  textOf,
  withKeySpeed,
  withKeys,
  type KeyPair,
} from "../run/motors/keys.js";
import { commonKeySpeed, type MotorControls } from "../run/motors/motor-controls.js";
import { springsBack, type Motor } from "../run/motors/motors.js";
import { inspected } from "../run/reading/inspected.js";
import { simulation } from "../run/sessions.js";
import { driveSpeeds, motors } from "../run/steering.js";
import { CommandButton } from "./buttons.js";
import { Section, Select, TextInput } from "./controls.js";
import { Slider } from "./slider.js";

/** Of more motors than this, the rest are found by name or by a click on the stage. */
const MOST_ROWS = 6;

const COMMON_SPEEDS = [
  { axis: "turning", label: "Keys, rad/s", max: 50 },
  { axis: "sliding", label: "Keys, m/s", max: 10 },
] as const;

/** The units in which a motor is shown, and how many of them make one of the scene's. */
function unitsOf({ angular, isServo }: Motor): { value: string; rate: string; scale: number } {
  if (angular)
    return isServo
      ? { value: "°", rate: "°/s", scale: DEGREES_PER_RADIAN }
      : { value: "rad/s", rate: "rad/s", scale: 1 };
  return { value: isServo ? "m" : "m/s", rate: "m/s", scale: 1 / (scene.value.settings?.unitsPerMeter ?? 1) };
}

export function MotorSection(): VNode | null {
  const [search, setSearch] = useState("");
  const [all, controls, subject] = [motors.value, simulation.value?.controls.motors, inspected.value];
  if (!controls || all.length === 0) return null;
  const isCrowded = all.length > MOST_ROWS;
  const isClicked = ({ joint }: Motor): boolean => subject?.kind === "joint" && subject.index === joint;
  const matches = all.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const shown = isCrowded ? [...new Set([...all.filter(isClicked), ...matches])].slice(0, MOST_ROWS) : all;
  const axes = new Set(all.filter((motor) => !motor.isServo && !keySpeedOf(motor)).map(axisOf));
  return (
    <Section title="Motors" detail={isCrowded ? `${shown.length} of ${all.length.toLocaleString("en")}` : undefined}>
      {isCrowded && (
        <label class="input">
          <input
            aria-label="Find a motor"
            placeholder="Find by name, or click its joint"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </label>
      )}
      {shown.map((motor) => (
        <MotorRow key={motor.id} motor={motor} controls={controls} marked={isClicked(motor)} />
      ))}
      {COMMON_SPEEDS.filter(({ axis }) => axes.has(axis)).map(({ axis, label, max }) => (
        <Slider
          key={axis}
          label={label}
          help="How fast a key drives each motor that has no speed of its own for that"
          value={driveSpeeds.value[axis]}
          min={max / 100}
          max={max}
          live
          onChange={(value) => (driveSpeeds.value = { ...driveSpeeds.value, [axis]: value })}
        />
      ))}
    </Section>
  );
}

function MotorRow({ motor, controls, marked }: { motor: Motor; controls: MotorControls; marked: boolean }): VNode {
  const { name, own, range, isServo } = motor;
  const { value: unit, scale } = unitsOf(motor);
  const setting = controls.settings.value.get(motor.id);
  const value = setting ?? (typeof own === "number" ? own : undefined);
  const shown = (amount: number): number => Number((scale * amount).toPrecision(4));
  const release = (): void => controls.set(motor, undefined);
  const back = { label: `Return ${name} to the scene's ${isServo ? "target" : "speed"}`, icon: Undo2, run: release };
  return (
    <div class={marked ? "motor marked" : "motor"} role="group" aria-label={name}>
      <Slider
        label={`${name}, ${unit}`}
        value={value === undefined ? undefined : shown(value)}
        min={shown(range[0])}
        max={shown(range[1])}
        live
        onChange={(amount) => controls.set(motor, amount / scale)}
        unset={{ text: "keyframes", onChoose: release }}
      />
      <CommandButton command={{ ...back, enabled: () => setting !== undefined }} />
      <MotorKeys motor={motor} />
    </div>
  );
}

function MotorKeys({ motor }: { motor: Motor }): VNode {
  const { name } = motor;
  const { rate, scale } = unitsOf(motor);
  const [keys, speed] = [keysOf(motor), keySpeedOf(motor)];
  const change = (edit: () => AnyJoint): void =>
    void attempt(() => commit(replaceJoint(scene.value, motor.joint, edit())));
  const isReversed = keys !== undefined && !KEY_PAIRS.some((pair) => textOf(pair) === textOf(keys));
  const option = (pair: KeyPair): [string, string] => [textOf(pair), pair.map(symbolOf).join(" ")];
  const reverse = {
    label: `Reverse the keys of ${name}`,
    icon: ArrowLeftRight,
    run: () => change(() => withKeys(motor, keys && reversed(keys))),
    enabled: () => keys !== undefined,
    active: () => isReversed,
  };

  function withTypedSpeed(text: string): AnyJoint {
    const label = `Key speed of ${name}`;
    const typed = parseNumber(text, label);
    if (typed !== undefined && typed <= 0) throw invalidValue(label, "a number above 0", typed);
    return withKeySpeed(motor, typed && typed / scale);
  }

  return (
    <div class="control motor-keys">
      <Select
        label={`Keys of ${name}`}
        value={textOf(isReversed ? reversed(keys) : keys)}
        options={[[textOf(undefined), "No keys"], ...KEY_PAIRS.map(option)]}
        onChange={(text) => {
          const pair = keysNamed(text);
          change(() => withKeys(motor, pair && isReversed ? reversed(pair) : pair));
        }}
      />
      <CommandButton command={reverse} />
      {keys && !springsBack(motor) && (
        <TextInput
          label={`Key speed of ${name}`}
          text={speed === undefined ? "" : formatNumber(scale * speed, 4)}
          placeholder={formatNumber(scale * commonKeySpeed(motor), 3)}
          unit={rate}
          onCommit={(text) => change(() => withTypedSpeed(text))}
        />
      )}
    </div>
  );
}
