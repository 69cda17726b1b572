// The lists through which the tests pass runs of numbers in and out.
import { List } from "../../../core/kernels";

export const given: List<i32> = new List<i32>();
export const reported: List<f64> = new List<f64>();

export function give(value: i32): void {
  given.push(value);
}

export function clearMailbox(): void {
  given.clear();
  reported.clear();
}

export function report(a: f64, b: f64, c: f64): void {
  reported.push(a);
  reported.push(b);
  reported.push(c);
}
