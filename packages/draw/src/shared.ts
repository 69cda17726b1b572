// What the pixi.js views, the sandbox and the command line's drawings are built on.
export * from "./annotations.js";
export { INK, OVERLAY_COLORS, VEIL_ALPHA, cssColor, defaultColor, edgeColor, mixColors } from "./colors.js";
export { drawJoint, isWorthDrawing, symbolScale, type JointPlace, type SymbolPen } from "./joint-symbols.js";
export { isSensor, perimeter, signedArea, solidSideOf, traceShape } from "./outline.js";
export { checkOverlays } from "./overlays.js";
export { Pen, directionsOf, doubled } from "./pen.js";
export { along, pointOf, toWorld, type Pose } from "./pose.js";
export { followJoint, locateJoint, poseOf, spanOfJoint } from "./scene-joints.js";
export { WorldPicture } from "./world-picture.js";
