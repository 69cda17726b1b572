// The options of the lab's solvers, which both panes share.
import { ACCELERATIONS, FRICTION_LAWS, stiffnessesInUse } from "@saddle/lab";
import type { VNode } from "preact";
import { LAB_DEFAULTS, switchesOf } from "../compare/setup.js";
import { scene } from "../document/store.js";
import { withValues } from "../inspector/values.js";
import { getSettings } from "../run/engines.js";
import { simulation } from "../run/sessions.js";
import { isLabDual, isProduction, type SharedOptions, type SolverChoice } from "../run/solver-choice.js";
import { labOptions, solvers } from "../run/solvers.js";
import { Row, Select, Toggle, asOptions } from "./controls.js";
import { useRefresh } from "./refresh.js";
import { Slider } from "./slider.js";

function set(key: keyof SharedOptions, value: unknown): void {
  labOptions.value = withValues(labOptions.value, [[[key], value]]);
}

const labChoices = (): SolverChoice[] => solvers.value.filter(({ name }) => !isProduction(name));

/** The panes' solvers for which k counts. */
const softChoices = (): SolverChoice[] => labChoices().filter(({ options }) => options.stiffness !== Infinity);

interface OptionProps<Key> {
  name: Key;
  label: string;
  help?: string;
}

export function LabOptions(): VNode {
  return (
    <>
      <Count name="iterations" label="Iterations" help="Of the lab's solvers, in each substep" max={100_000} />
      <Count name="substeps" label="Substeps" help="Of the lab's solvers, in each step" max={1000} />
      {softChoices().length > 0 && (
        <Stiffness name="stiffness" label="Stiffness k" help="Of contacts and joints, N/m" />
      )}
      <Stiffness
        name="frictionStiffness"
        label="Friction k_f"
        help="Under a load F, a contact that should stick creeps at F / k_f. N s/m"
      />
      {solvers.value.some(({ name }) => isLabDual(name)) && (
        <Row label="Hard contact" help="Makes k infinite for a dual solver, and k_f too if that is auto">
          <Toggle
            label="Hard contact"
            on={labOptions.value.hardContact ?? false}
            onChange={(on) => set("hardContact", on || undefined)}
          />
        </Row>
      )}
      <Switch name="warmStart" label="Warm start" help="Starts from the last step's answer, and not from free flight" />
      <Switch
        name="relinearize"
        label="Relinearise"
        help="Holds contacts and joints where the step ends, and not where it began"
      />
      <Choice name="acceleration" label="Acceleration" choices={ACCELERATIONS} />
      <Choice name="frictionLaw" label="Friction law" choices={FRICTION_LAWS} />
    </>
  );
}

function Count({ name, ...slider }: OptionProps<"iterations" | "substeps"> & { max: number }): VNode {
  const value = labOptions.value[name] ?? LAB_DEFAULTS[name];
  return <Slider {...slider} value={value} min={1} integer onChange={(count) => set(name, count)} />;
}

function Stiffness({ name, ...slider }: OptionProps<"stiffness" | "frictionStiffness">): VNode {
  // The defaults follow the bodies that are awake.
  useRefresh();
  const world = simulation.value?.lanes[0].mirror;
  const dt = world && (scene.value.settings?.fixedStep ?? getSettings(world).fixedStep);
  const soft = softChoices().at(0);
  const inUse = dt && soft ? stiffnessesInUse(world, dt, soft.options) : undefined;
  return (
    <Slider
      {...slider}
      value={labOptions.value[name]}
      min={1}
      max={1e12}
      onChange={(value) => set(name, value)}
      unset={{ text: soft ? "auto" : "infinite", value: inUse?.[name], onChoose: () => set(name, undefined) }}
    />
  );
}

/** On or off for both panes, or as each solver has it. */
function Switch({ name, label, help }: OptionProps<"warmStart" | "relinearize">): VNode {
  const word = (on: boolean): string => (on ? "on" : "off");
  const own = labChoices().map((solver) => word(switchesOf(solver.name)[name]));
  const value = labOptions.value[name];
  return (
    <Row label={label} help={help}>
      <Select
        label={label}
        value={value === undefined ? "auto" : word(value)}
        options={[["auto", `auto: ${[...new Set(own)].join(", ")}`], ...asOptions(["on", "off"])]}
        onChange={(chosen) => set(name, chosen === "auto" ? undefined : chosen === "on")}
      />
    </Row>
  );
}

function Choice({
  name,
  label,
  choices,
}: OptionProps<"acceleration" | "frictionLaw"> & { choices: readonly string[] }): VNode {
  return (
    <Row label={label}>
      <Select
        label={label}
        value={labOptions.value[name] ?? LAB_DEFAULTS[name]}
        options={asOptions(choices)}
        onChange={(value) => set(name, value)}
      />
    </Row>
  );
}
