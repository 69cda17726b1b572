export { OVERLAY_COLORS, OVERLAY_NAMES, traceShape, type Outline, type OverlayName } from "@saddle/draw";
export { defaultColor, locateJoint, type JointPlace, type Pose } from "@saddle/draw/shared";
export { createSceneView, type SceneView } from "./scene-view.js";
export { createView, type View, type ViewOptions } from "./view.js";
