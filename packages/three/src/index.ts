export { OVERLAY_COLORS, OVERLAY_NAMES, type OverlayName } from "@saddle/draw/3d";
