// The clicks of the tools that add something, and their preview.
import { select, spaceScene } from "../../document/store.js";
import { notify } from "../../notices.js";
import { commitOrSay } from "../results.js";
import { selectTool } from "../select-tool.js";
import type { Gesture } from "../tool.js";
import { tool as chosenTool } from "../tools.js";
import { hasMoved, type Aim } from "./aim.js";
import { NO_BODY, firstGrip } from "./joining.js";
import { firstClick, gizmoMode, proposal } from "./state.js";
import type { SpaceTool } from "./tools.js";

/** Shows what a click would add. */
export function propose(tool: SpaceTool, aim: Aim): void {
  const made = tool.make(spaceScene.value, firstClick.value ?? aim, aim);
  proposal.value = typeof made === "string" ? undefined : made;
}

/** The click of a tool that takes one, or a first click of two that missed. */
export function clickWith(tool: SpaceTool, aim: Aim): void {
  proposal.value = undefined;
  if (tool.secondHint) notify(NO_BODY);
  else commitOrSay(tool.make(spaceScene.value, aim, aim));
}

/** A drag from a dynamic body, or a click on it and then another. The new joint is left in the gizmo's hands. */
export function connect(tool: SpaceTool, start: Aim): Gesture<Aim> | undefined {
  const grip = tool.secondHint ? firstGrip(spaceScene.value, start) : undefined;
  if (!grip) return undefined;
  select({ bodies: [grip.body], joints: [] });
  const cancel = (): undefined => void (firstClick.value = proposal.value = undefined);
  let releases = 0;
  firstClick.value = start;
  return {
    move: (aim) => propose(tool, aim),
    release(aim) {
      if (++releases === 1 && !hasMoved(start, aim)) return "more";
      const made = tool.make(spaceScene.value, start, aim);
      commitOrSay(made);
      if (typeof made === "string") return "more";
      [chosenTool.value, gizmoMode.value] = [selectTool, "translate"];
      return cancel();
    },
    cancel,
  };
}
