/**
 * Solves A x = b by Gaussian elimination with partial pivoting. `matrix` is row-major and is destroyed; `vector` holds
 * b, then x. A singular matrix leaves non-finite numbers in it.
 */
export function solveInPlace(matrix: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  for (let pivot = 0; pivot < size; pivot++) {
    raiseLargestPivot(matrix, vector, pivot);
    for (let row = pivot + 1; row < size; row++) {
      const factor = matrix[row * size + pivot] / matrix[pivot * size + pivot];
      if (factor === 0) continue;
      for (let column = pivot + 1; column < size; column++) {
        matrix[row * size + column] -= factor * matrix[pivot * size + column];
      }
      vector[row] -= factor * vector[pivot];
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let column = row + 1; column < size; column++) vector[row] -= matrix[row * size + column] * vector[column];
    vector[row] /= matrix[row * size + row];
  }
}

/** The same, for a matrix that is a list of rows. Neither argument is changed. */
export function solveDense(rows: readonly (readonly number[])[], rightSide: readonly number[]): number[] {
  const matrix = new Float64Array(rows.length * rows.length);
  rows.forEach((row, i) => matrix.set(row, i * rows.length));
  const solution = Float64Array.from(rightSide);
  solveInPlace(matrix, solution);
  return Array.from(solution);
}

function raiseLargestPivot(matrix: Float64Array, vector: Float64Array, pivot: number): void {
  const size = vector.length;
  let best = pivot;
  for (let row = pivot + 1; row < size; row++) {
    if (Math.abs(matrix[row * size + pivot]) > Math.abs(matrix[best * size + pivot])) best = row;
  }
  if (best === pivot) return;
  for (let column = pivot; column < size; column++) swap(matrix, pivot * size + column, best * size + column);
  swap(vector, pivot, best);
}

function swap(values: Float64Array, i: number, j: number): void {
  const held = values[i];
  values[i] = values[j];
  values[j] = held;
}
