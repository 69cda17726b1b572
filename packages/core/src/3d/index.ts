export * from "../shared.js";
export * from "./arguments.js";
export type * from "./components.js";
export type * from "./definitions/body.js";
export * from "./definitions/joint.js";
export * from "./definitions/scene.js";
export * from "./definitions/shape.js";
export type * from "./definitions/vector.js";
// The flags and constants that every binary has come from shared.ts.
export {
  AngleKind,
  BodyColumnsOffsets,
  BodyOffsets,
  ConstraintOffsets,
  ContactColumnsOffsets,
  ContactOfferRecord,
  JointColumnsOffsets,
  JointOffsets,
  PieceKind,
  ShapeColumnsOffsets,
  ShapeOffsets,
  StorageRecord,
  WorldOffsets,
  bindKernels,
} from "./layout.generated.js";
export type {
  BodyRecord,
  ConstraintRecord,
  HitRecord,
  Kernels,
  RowRecord,
  StepEventRecord,
  TermRecord,
  TwistRecord,
} from "./layout.generated.js";
export type * from "./physics.js";
export * from "./state.js";
export * from "./vectors.js";
