import { Slice } from "lucide";
import { slice } from "../document/cutting.js";
import { planeScene } from "../document/store.js";
import { commitOrSay } from "./results.js";
import { hasMoved, sketch, type Tool } from "./tool.js";

const HINT = "Drag right across a solid body to cut it in two.";

export const knifeTool: Tool = {
  label: "Knife",
  icon: Slice,
  key: "X",
  hint: HINT,
  start: (start) => ({
    move: (end) => (sketch.value = { points: [start.snapped, end.snapped], corners: true }),
    release(end) {
      const cut = hasMoved(start, end) ? slice(planeScene.value, start.snapped, end.snapped, start.pixel) : undefined;
      commitOrSay(cut ?? `Nothing was cut. ${HINT}`);
    },
  }),
};
