// What has no dimension.
export * from "./arguments.js";
export * from "./components.js";
export * from "./definitions/body.js";
export type * from "./definitions/common.js";
export * from "./definitions/joint.js";
export * from "./definitions/scene.js";
export type * from "./definitions/shape.js";
export * from "./entities.js";
export { SaddleError, describeValue, invalidValue, type SaddleErrorCode } from "./errors.js";
export * from "./heap.js";
export type * from "./kernels.js";
// Flags and constants, which are the same in every binary. Records are not.
export {
  Activity,
  BodyFlag,
  BodyKind,
  CHECKSUM_CHAINS,
  CHECKSUM_PART,
  EventKind,
  GROUND,
  Measure,
  NONE,
  PieceFlag,
  Role,
  RowKind,
  Wanted,
} from "./layout.generated.js";
export { solveDense, solveInPlace } from "./linear-solve.js";
export type * from "./physics.js";
export * from "./state.js";
export * from "./stored-text.js";
export { DECIMAL, MAX_FILE_SIZE, decodeText, placeInText, suggest, unknownName } from "./text.js";
export { angleOf, cosAndSin } from "./trigonometry.js";
