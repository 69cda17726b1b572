// What core's tests can call. None of it ships.
export * from "./disjoint-sets";
export * from "./graph";
export * from "./list";
export * from "./pool";
export * from "./slot-set";
export * from "./sort";
export * from "./trigonometry";
export { reallocate, reserveMemory } from "../../kernels";
