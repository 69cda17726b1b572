import { unit } from "../../kernels";

export function cosine(angle: f64): f64 {
  unit.set(angle);
  return unit.cos;
}

export function sine(angle: f64): f64 {
  unit.set(angle);
  return unit.sin;
}
