export { OVERLAY_COLORS } from "../colors.js";
export { OVERLAY_NAMES, type OverlayName } from "../overlay-names.js";
export { debugLines, type DebugLineOptions, type DebugLines } from "./debug-lines.js";
