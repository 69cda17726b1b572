// What the solvers' tests can call. None of it ships.
export * from "./colouring";
export * from "./correction";
export * from "./impacts";
export * from "./islands";
export * from "./mailbox";
export * from "./pattern";
export * from "./primal";
export * from "./rows";
export * from "./world";
export { damped } from "../../kernels/motion/damping";
