import { SaddleError, invalidValue } from "@saddle/core/shared";
import { requireFunction, requireInteger, requireObject } from "../checks.js";
import type { OdeSystem, SecondOrderSystem, VectorField } from "./types.js";
import { allFinite, clear, copy } from "./vectors.js";

/** Far above any system worth stepping in JavaScript, and low enough that the working memory can be had. */
const MAX_DIMENSION = 1 << 22;

export function isSecondOrder(system: OdeSystem): system is SecondOrderSystem {
  return "acceleration" in system;
}

/** Checks a system, and returns the length of its state. */
export function stateSize(system: OdeSystem): number {
  requireObject("system", system);
  requireInteger("system.dimension", system.dimension, 0, MAX_DIMENSION);
  if (isSecondOrder(system)) {
    requireFunction("system.acceleration", system.acceleration);
    return 2 * system.dimension;
  }
  if (typeof system.derivative === "function") return system.dimension;
  throw invalidValue("system", "a `derivative` or an `acceleration` function", system.derivative);
}

/** Any system as ẏ = f(t, y). */
export function asVectorField(system: OdeSystem): VectorField {
  const { dimension } = system;
  if (!isSecondOrder(system)) {
    return {
      size: dimension,
      evaluate(time, state, out) {
        clear(out);
        system.derivative(time, state, out);
      },
    };
  }
  const position = new Float64Array(dimension);
  const velocity = new Float64Array(dimension);
  const acceleration = new Float64Array(dimension);
  return {
    size: 2 * dimension,
    evaluate(time, state, out) {
      copy(position, state);
      copy(velocity, state, dimension);
      clear(acceleration);
      system.acceleration(time, position, velocity, acceleration);
      for (let i = 0; i < dimension; i++) {
        out[i] = velocity[i];
        out[dimension + i] = acceleration[i];
      }
    },
  };
}

/** The error for trouble inside a step. The time is rounded, so that 0.1 + 0.2 reads as 0.3. */
export function failureAt(time: number, problem: string, advice?: string): SaddleError {
  const message = `${problem} at t = ${Number(time.toPrecision(10))}`;
  return new SaddleError("numerical-failure", advice ? `${message}; ${advice}` : message);
}

export function requireFiniteRate(rate: Float64Array, time: number): void {
  if (!allFinite(rate)) throw nonFiniteRate(rate, time);
}

function nonFiniteRate(rate: Float64Array, time: number): SaddleError {
  return failureAt(time, `the right-hand side returned ${rate.find((value) => !Number.isFinite(value))}`);
}
