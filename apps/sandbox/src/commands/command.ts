import * as icons from "lucide";
import type { Dimensions } from "../dimension.js";
import { dimensions, selection } from "../document/store.js";
import { simulation } from "../run/sessions.js";
import { mode } from "../state.js";

export interface Command {
  readonly label: string;
  readonly icon?: icons.IconNode;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl or ⌘. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Of a command that is absent from scenes of the other dimension. */
  readonly only?: Dimensions;
  run(): void;
  enabled?(): boolean;
  /** Of a command that switches something on and off. */
  active?(): boolean;
}

export const isOffered = ({ only }: Command): boolean => only === undefined || only === dimensions.value;

export const building = (): boolean => mode.value === "build";
export const hasScene = (): boolean => mode.value !== "demo";
export const selectedBodies = (): number => (building() ? selection.value.bodies.length : 0);
export const simulating = (): boolean => simulation.value !== undefined;

export const toggle = (setting: { value: boolean }): Pick<Command, "run" | "active"> => ({
  run: () => (setting.value = !setting.value),
  active: () => setting.value,
});
