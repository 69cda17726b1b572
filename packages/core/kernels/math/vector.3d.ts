export * from "../3d/fields";
export * from "../3d/matrix";
export * from "../3d/rotation";
export * from "../3d/vec3";
export * from "../3d/vector";
export * from "../3d/wide";

export const DIMENSIONS: i32 = 3;
