import { lowestEigenpair, lowestEigenvalue, type Operator } from "./lanczos.ts";
import type { Eigenpair } from "./tridiagonal.ts";
import type { Adjacency } from "./undirected.ts";

/**
 * How well a connected graph holds together: the second eigenvalue of its Laplacian, within 1e-7. It is near 0 when a
 * few links join large parts, and is 0 for a single node. `connectedComponents` gives graphs that are connected.
 */
export function algebraicConnectivity(graph: Adjacency): number {
  return graph.length < 2 ? 0 : lowestEigenvalue(laplacian(graph), [constant(graph.length)], 1e-7);
}

/** The second and third eigenpairs of a connected graph's Laplacian, as far as a graph of its size has them. */
export function lowSpectrum(graph: Adjacency): Eigenpair[] {
  const operator = laplacian(graph);
  const pairs: Eigenpair[] = [];
  while (pairs.length < Math.min(2, graph.length - 1)) {
    const known = [constant(graph.length), ...pairs.map(({ vector }) => vector)];
    const { value, vector } = lowestEigenpair(operator, known, 1e-12 * operator.bound);
    // Of a repeated eigenvalue, the second copy may come out a rounding error lower.
    pairs.push({ value: Math.max(value, pairs[0]?.value ?? 0), vector: withFixedSign(vector) });
  }
  return pairs;
}

function laplacian(graph: Adjacency): Operator {
  const ends = Uint32Array.from(graph.flat());
  const degrees = Uint32Array.from(graph, (neighbours) => neighbours.length);
  return {
    size: graph.length,
    bound: 2 * degrees.reduce((most, degree) => Math.max(most, degree), 1),
    multiply(vector: Float64Array, product: Float64Array): void {
      for (let node = 0, link = 0; node < degrees.length; node++) {
        const degree = degrees[node] as number;
        let sum = degree * (vector[node] as number);
        for (const last = link + degree; link < last; link++) sum -= vector[ends[link] as number] as number;
        product[node] = sum;
      }
    },
  };
}

/** The first eigenvector of every Laplacian. */
function constant(size: number): Float64Array {
  return new Float64Array(size).fill(1 / Math.sqrt(size));
}

/** The largest entry is positive. Where symmetry makes several as large, the first is, whatever the rounding. */
function withFixedSign(vector: Float64Array): Float64Array {
  const largest = vector.reduce((most, entry) => Math.max(most, Math.abs(entry)), 0);
  const leading = vector.find((entry) => Math.abs(entry) >= largest * (1 - 1e-6)) as number;
  return leading > 0 ? vector : vector.map((entry) => -entry);
}
