/** A list of numbers that a function only reads. */
export type Numbers = readonly number[];

/** It starts with a fraction, so that runtimes store it and its copies as doubles from the first. */
const stock = [0.5].fill(0);

export function zeros(length: number): number[] {
  while (stock.length < length) stock.push(0);
  return stock.slice(0, length);
}

export function dot(a: Numbers, b: Numbers): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** a + scale × b. */
export function addScaled(a: Numbers, scale: number, b: Numbers): number[] {
  const sum = a.slice();
  for (let i = 0; i < sum.length; i++) sum[i] += scale * b[i];
  return sum;
}

export function scale(a: Numbers, factor: number): number[] {
  const product = a.slice();
  for (let i = 0; i < product.length; i++) product[i] *= factor;
  return product;
}

export function subtract(a: Numbers, b: Numbers): number[] {
  return addScaled(a, -1, b);
}

export function clamp(value: number, lower: number, upper: number): number {
  return value < lower ? lower : value > upper ? upper : value;
}

/** The greatest of `values`, or 0 if none is positive. */
export function largest(values: Numbers): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}
