export { OVERLAY_COLORS } from "../colors.js";
export { OVERLAY_NAMES, type OverlayName } from "../overlays.js";
