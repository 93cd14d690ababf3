import { normalise } from "./vectors.ts";

export interface Eigenpair {
  readonly value: number;
  /** Of length 1. */
  readonly vector: Float64Array;
}

/**
 * The lowest eigenpair of a symmetric tridiagonal matrix whose eigenvalues lie in [0, `bound`].
 * `beside[i]` joins rows `i` and `i + 1`.
 */
export function lowestOfTridiagonal(diagonal: readonly number[], beside: readonly number[], bound: number): Eigenpair {
  const size = diagonal.length;
  const pivots = new Float64Array(size);
  /** Factors the shifted matrix as LDLᵀ. All pivots are positive exactly when the shift is below every eigenvalue. */
  const isBelowAll = (shift: number): boolean => {
    for (let i = 0; i < size; i++) {
      const taken = i === 0 ? 0 : (beside[i - 1] as number) ** 2 / (pivots[i - 1] as number);
      pivots[i] = (diagonal[i] as number) - shift - taken;
      if ((pivots[i] as number) <= 0) return false;
    }
    return true;
  };
  const precision = 4 * Number.EPSILON * bound;
  let [low, high] = [0, diagonal[0] as number];
  while (high - low > precision) {
    const middle = (low + high) / 2;
    if (isBelowAll(middle)) low = middle;
    else high = middle;
  }
  // Inverse iteration, from just below the eigenvalue, where the factors are stable and each round gains many digits.
  isBelowAll(low - precision);
  const vector = new Float64Array(size);
  vector[0] = 1;
  const factor = (i: number): number => (beside[i] as number) / (pivots[i] as number);
  for (let round = 0; round < 3; round++) {
    for (let i = 1; i < size; i++) vector[i] = (vector[i] as number) - factor(i - 1) * (vector[i - 1] as number);
    for (let i = size - 1; i >= 0; i--) {
      const taken = i === size - 1 ? 0 : factor(i) * (vector[i + 1] as number);
      vector[i] = (vector[i] as number) / (pivots[i] as number) - taken;
    }
    normalise(vector);
  }
  return { value: (low + high) / 2, vector };
}
