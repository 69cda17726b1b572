import { type Point, type Quaternion, type Rotation, type Vector, dot } from "@saddle/core/3d";
import { mat3, quat } from "gl-matrix";

/** The entries of a symmetric matrix. In a tensor of inertia, `xy` is −∫ x y dm. */
export type Tensor = [xx: number, yy: number, zz: number, xy: number, xz: number, yz: number];

export interface PrincipalAxes {
  moments: Point;
  /** Turns x, y and z onto the axes of the three moments. */
  rotation: Rotation;
}

/** Jacobi's method converges quadratically, and is done in five or six. */
const MAX_SWEEPS = 16;

/** Of the diagonal entries that it couples. A smaller product of inertia is the rounding error of a sum. */
const NEGLIGIBLE = 1e-14;

export function diagonal(xx: number, yy: number = xx, zz: number = xx): Tensor {
  return [xx, yy, zz, 0, 0, 0];
}

/** The symmetric part of a bᵀ. */
export function outer(a: Vector, b: Vector = a): Tensor {
  const entry = (i: number, j: number): number => (a[i] * b[j] + a[j] * b[i]) / 2;
  return [a[0] * b[0], a[1] * b[1], a[2] * b[2], entry(0, 1), entry(0, 2), entry(1, 2)];
}

/** Adds `scale` × `term` to `sum`, and returns that. */
export function accumulate(sum: Tensor, term: Readonly<Tensor>, scale: number = 1): Tensor {
  for (let i = 0; i < sum.length; i++) sum[i] += term[i] * scale;
  return sum;
}

/** The tensor of inertia of a body with the second moments ∫ r rᵀ dm. */
export function inertiaOf([xx, yy, zz, xy, xz, yz]: Readonly<Tensor>): Tensor {
  return [yy + zz, xx + zz, xx + yy, 0 - xy, 0 - xz, 0 - yz];
}

/** The tensor that has these principal axes. */
export function tensorOf(moments: Vector, rotation: Quaternion): Tensor {
  const axes = mat3.fromQuat([], rotation);
  const tensor = diagonal(0);
  for (let i = 0; i < 3; i++) accumulate(tensor, outer([axes[3 * i], axes[3 * i + 1], axes[3 * i + 2]]), moments[i]);
  return tensor;
}

/** By Jacobi's rotations, which need only square roots. A diagonal tensor gives exactly its diagonal, and no rotation. */
export function principalAxes(tensor: Readonly<Tensor>): PrincipalAxes {
  const moments: Point = [tensor[0], tensor[1], tensor[2]];
  // Each is the product of the two other axes.
  const products: Point = [tensor[5], tensor[4], tensor[3]];
  const rotation: Rotation = [0, 0, 0, 1];
  for (let sweep = 0; sweep < MAX_SWEEPS && dot(products, products) > 0; sweep++) {
    for (let axis = 0; axis < 3; axis++) clearProduct(axis, moments, products, rotation);
  }
  quat.normalize(rotation, rotation);
  return { moments, rotation };
}

/** Turns the frame about one of its axes, by the least angle that clears the product of the other two. */
function clearProduct(axis: number, moments: Point, products: Point, rotation: quat): void {
  const i = (axis + 1) % 3;
  const j = (axis + 2) % 3;
  const product = products[axis];
  products[axis] = 0;
  if (Math.abs(product) <= NEGLIGIBLE * Math.sqrt(Math.abs(moments[i] * moments[j]))) return;

  const cotOfDouble = (moments[i] - moments[j]) / (2 * product);
  const tan = (cotOfDouble < 0 ? -1 : 1) / (Math.abs(cotOfDouble) + Math.sqrt(cotOfDouble * cotOfDouble + 1));
  const cos = 1 / Math.sqrt(tan * tan + 1);
  const sin = tan * cos;
  moments[i] += tan * product;
  moments[j] -= tan * product;
  [products[j], products[i]] = [cos * products[j] + sin * products[i], cos * products[i] - sin * products[j]];

  const turn: quat = [0, 0, 0, Math.sqrt((1 + cos) / 2)];
  turn[axis] = sin / (2 * turn[3]);
  quat.multiply(rotation, rotation, turn);
}
