export * from "../shared.js";
export * from "./arguments.js";
export type * from "./components.js";
export * from "./definitions/joint.js";
export type * from "./definitions/vector.js";
export * from "./layout.generated.js";
export type * from "./physics.js";
export * from "./state.js";
export * from "./vectors.js";
