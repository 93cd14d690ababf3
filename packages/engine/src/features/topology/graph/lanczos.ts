import { type Eigenpair, lowestOfTridiagonal } from "./tridiagonal.ts";
import { addScaled, dot, normalise, orthogonalise } from "./vectors.ts";

/** A symmetric matrix, known only by what it does to a vector. */
export interface Operator {
  readonly size: number;
  /** Its eigenvalues lie between 0 and this. */
  readonly bound: number;
  multiply(vector: Float64Array, product: Float64Array): void;
}

interface Step {
  /** Overwritten two steps later. */
  readonly basis: Float64Array;
  readonly alpha: number;
  readonly beta: number;
}

/**
 * The lowest eigenvalue apart from those of the `known` eigenvectors, within `tolerance`.
 *
 * This is Lanczos iteration without a stored basis, so that the thousands of steps that a tiny gap takes need three
 * vectors of memory. The basis then loses its orthogonality, but only toward eigenvectors that have converged, which
 * does not harm the lowest. One run sees a repeated eigenvalue once: the next run, with one more known vector, finds it again.
 */
export function lowestEigenvalue(operator: Operator, known: readonly Float64Array[], tolerance: number): number {
  return converge(operator, known, tolerance).value;
}

/** With its vector, for which the same steps are taken a second time. */
export function lowestEigenpair(operator: Operator, known: readonly Float64Array[], tolerance: number): Eigenpair {
  const { value, vector: weights } = converge(operator, known, tolerance);
  const vector = new Float64Array(operator.size);
  const step = stepper(operator, known);
  for (const weight of weights) addScaled(vector, weight, step().basis);
  normalise(vector);
  return { value, vector };
}

/** The eigenvalue, and its vector as a weight for each step. */
function converge(operator: Operator, known: readonly Float64Array[], tolerance: number): Eigenpair {
  const step = stepper(operator, known);
  const alphas: number[] = [];
  const betas: number[] = [];
  // Exact arithmetic would end within `size` steps. Rounding delays that, but by a small factor.
  for (let nextLook = 1; alphas.length < 1000 + 100 * operator.size; ) {
    const { alpha, beta } = step();
    alphas.push(alpha);
    betas.push(beta);
    if (alphas.length < nextLook && beta > tolerance) continue;
    const lowest = lowestOfTridiagonal(alphas, betas, operator.bound);
    const residual = beta * Math.abs(lowest.vector.at(-1) as number);
    if (residual <= tolerance) return lowest;
    nextLook = alphas.length * 1.05;
  }
  throw new Error(`The eigenvalues of a graph of ${operator.size} nodes did not converge.`);
}

function stepper({ size, multiply }: Operator, known: readonly Float64Array[]): () => Step {
  let [previous, basis, next] = [new Float64Array(size), new Float64Array(size), noise(size, known.length)];
  orthogonalise(next, known);
  normalise(next);
  let beta = 0;
  return () => {
    [previous, basis, next] = [basis, next, previous];
    multiply(basis, next);
    addScaled(next, -beta, previous);
    const alpha = dot(next, basis);
    addScaled(next, -alpha, basis);
    // Rounding brings the known vectors back, and they would win, being lower.
    orthogonalise(next, known);
    beta = normalise(next);
    return { basis, alpha, beta };
  };
}

/** A start with a share of every eigenvector. It is seeded, so that the same graph gives the same bits. */
function noise(size: number, seed: number): Float64Array<ArrayBuffer> {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return Float64Array.from({ length: size }, () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  });
}
