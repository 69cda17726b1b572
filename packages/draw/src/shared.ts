// What the pixi.js views, the sandbox and the command line's drawings are built on.
export { drawJoint, type JointPlace, type SymbolPen } from "./2d/joint-symbols.js";
export * from "./2d/looks.js";
export { perimeter, signedArea, solidSideOf, traceShape } from "./2d/outline.js";
export { Pen } from "./2d/pen.js";
export { along, pointOf, toWorld, type Pose } from "./2d/pose.js";
export { followJoint, locateJoint, poseOf, spanOfJoint } from "./2d/scene-joints.js";
export { PLANE, type Planar } from "./2d/space.js";
export * from "./annotations.js";
export { Bindings, type Binding } from "./bindings.js";
export { INK, OVERLAY_COLORS, VEIL_ALPHA, cssColor, edgeColor, isSensor, mixColors } from "./colors.js";
export { isWorthDrawing, symbolScale } from "./joint-symbols.js";
export { checkOverlays } from "./overlay-names.js";
export { directionsOf, doubled } from "./pen.js";
export { WorldPicture } from "./world-picture.js";
