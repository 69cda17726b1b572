import { cosOf, sinOf, unitVector } from "../../kernels";

export function cosine(angle: f64): f64 {
  return cosOf(unitVector(angle));
}

export function sine(angle: f64): f64 {
  return sinOf(unitVector(angle));
}
