export { OVERLAY_COLORS } from "./colors.js";
export { debugLines, type DebugLineOptions, type DebugLines } from "./debug-lines.js";
export { traceShape, type Outline } from "./outline.js";
export { OVERLAY_NAMES, type OverlayName } from "./overlays.js";
