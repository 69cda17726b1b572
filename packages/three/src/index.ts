export { OVERLAY_COLORS, OVERLAY_NAMES, type OverlayName } from "@saddle/draw/3d";
export { defaultColor, locateJoint, type JointPlace, type Pose } from "@saddle/draw/shared-3d";
export { geometryOfShape } from "./drawing/geometry.js";
export { createSceneView, type SceneHit, type SceneView } from "./scene-view.js";
export {
  bodyFromObject,
  shapeFromGeometry,
  shapesFromObject,
  type FitType,
  type GeometryShapeOptions,
  type ObjectShapeOptions,
} from "./shapes/shapes.js";
export { createView, type View, type ViewOptions } from "./view.js";
