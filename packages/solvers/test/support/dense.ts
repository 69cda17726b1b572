// Plain linear algebra, for the kernels to be compared with.

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const dot = (a: number[], b: number[]) => sum(a.map((value, i) => value * b[i]));
export const plus = (a: number[], b: number[], factor = 1) => a.map((value, i) => value + factor * b[i]);
export const scaled = (a: number[], factor: number) => a.map((value) => value * factor);
export const cross = (a: number[], b: number[]) => a[0] * b[1] - a[1] * b[0];
export const largest = (values: number[]) => Math.max(0, ...values.map(Math.abs));

export function turned([x, y]: number[], angle: number) {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** M + JᵀWJ, for diagonal M and W. */
export function hessian(masses: number[], jacobians: number[][], weights: number[]) {
  const matrix = masses.map((mass, i) => masses.map((_, j) => (i === j ? mass : 0)));
  jacobians.forEach((row, k) => {
    const filled = [...row.keys()].filter((i) => row[i] !== 0);
    for (const i of filled) for (const j of filled) matrix[i][j] += weights[k] * row[i] * row[j];
  });
  return matrix;
}

/** A vector plus Jᵀ × some impulses. */
export function pushed(vector: number[], jacobians: number[][], impulses: number[]) {
  return jacobians.reduce((total, row, k) => plus(total, row, impulses[k]), vector);
}

/** Gaussian elimination. The matrices here are positive definite, so it needs no pivoting. */
export function eliminate(matrix: number[][], rightSide: number[]) {
  const size = rightSide.length;
  const rows = matrix.map((row, i) => Float64Array.of(...row, rightSide[i]));
  for (let k = 0; k < size; k++) {
    for (let i = k + 1; i < size; i++) {
      const factor = rows[i][k] / rows[k][k];
      for (let j = k; factor !== 0 && j <= size; j++) rows[i][j] -= factor * rows[k][j];
    }
  }
  const solution = rightSide.map(() => 0);
  for (let i = size - 1; i >= 0; i--) solution[i] = (rows[i][size] - dot(solution, [...rows[i]])) / rows[i][i];
  return solution;
}
