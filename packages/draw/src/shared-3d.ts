// What the three.js views are built on.
export { drawJoint, type JointPlace } from "./3d/joint-symbols.js";
export { LinePen } from "./3d/line-pen.js";
export { defaultColor } from "./3d/looks.js";
export { Pen } from "./3d/pen.js";
export { edgesOf, normalsOf, polyhedronOf, trianglesOf, type Polyhedron } from "./3d/polyhedra.js";
export { WORLD_POSE, pointOf, rotationOf, toWorld, type Pose } from "./3d/pose.js";
export { locateJoint, poseOf, spanOfJoint } from "./3d/scene-joints.js";
export { SPACE, type Spatial } from "./3d/space.js";
export { wireframeOf } from "./3d/wireframe.js";
export { Bindings, type Binding } from "./bindings.js";
export { INK, isSensor } from "./colors.js";
export { DEFAULT_OVERLAYS, PIXELS_PER_METER, checkDrawingOptions } from "./debug-lines.js";
export { isWorthDrawing, symbolScale } from "./joint-symbols.js";
export { checkOverlays } from "./overlay-names.js";
export { doubled } from "./pen.js";
export { bodiesOf } from "./scene-joints.js";
export { WorldPicture } from "./world-picture.js";
