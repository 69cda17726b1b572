// What collision's tests can call. None of it ships.
export * from "./boxes";
export * from "./continuous";
export * from "./manifolds";
export * from "./pieces";
