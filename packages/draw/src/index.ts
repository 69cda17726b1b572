export { debugLines, type DebugLineOptions, type DebugLines } from "./2d/debug-lines.js";
export { traceShape, type Outline } from "./2d/outline.js";
export { OVERLAY_COLORS } from "./colors.js";
export { OVERLAY_NAMES, type OverlayName } from "./overlay-names.js";
