import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { algebraicConnectivity, lowSpectrum } from "./spectrum.ts";
import { connectedComponents } from "./undirected.ts";

const range = (size) => Array.from({ length: size }, (_, i) => i);

function graph(size, links) {
  const pairs = links.map(([a, b]) => [`${a}`, `${b}`]);
  return connectedComponents(range(size).map(String), pairs)[0].neighbours;
}

const linked = (size, endOf) =>
  graph(
    size,
    range(size).map((i) => [i, endOf(i)]),
  );
const path = (size) => linked(size, (i) => i + 1);
const ring = (size) => linked(size, (i) => (i + 1) % size);
const star = (size) => linked(size, () => 0);
const clique = (size, first = 0) => range(size).flatMap((a) => range(a).map((b) => [first + a, first + b]));
const wave = (angle) => 2 - 2 * Math.cos(angle);

/** The values are right, and the vectors are orthonormal eigenvectors. */
function expectSpectrum(neighbours, expected) {
  const pairs = lowSpectrum(neighbours);
  expect(pairs).toHaveLength(expected.length);
  expect(Math.abs(algebraicConnectivity(neighbours) - expected[0])).toBeLessThan(1e-7);
  for (const [k, { value, vector }] of pairs.entries()) {
    expect(Math.abs(value - expected[k])).toBeLessThan(1e-9);
    const residual = neighbours.map((others, i) =>
      others.reduce((sum, j) => sum + vector[i] - vector[j], -value * vector[i]),
    );
    expect(Math.hypot(...residual)).toBeLessThan(1e-7);
    expect(Math.hypot(...vector)).toBeCloseTo(1, 9);
    expect(vector.reduce((sum, entry) => sum + entry)).toBeCloseTo(0, 8);
  }
  if (pairs[1])
    expect(pairs[0].vector.reduce((sum, entry, i) => sum + entry * pairs[1].vector[i], 0)).toBeCloseTo(0, 8);
}

describe("closed forms", () => {
  test.each([3, 4, 10, 101, 800])("a path of %i, whose gap shrinks with its length", (size) => {
    expectSpectrum(path(size), [wave(Math.PI / size), wave((2 * Math.PI) / size)]);
  });

  test.each([3, 4, 9, 1000])("a ring of %i has its second eigenvalue twice", (size) => {
    expectSpectrum(ring(size), Array(2).fill(wave((2 * Math.PI) / size)));
  });

  test.each([4, 5, 3000])("a star of %i", (size) => expectSpectrum(star(size), [1, 1]));

  test("a complete graph", () => expectSpectrum(graph(30, clique(30)), [30, 30]));

  test("two nodes have no third eigenvalue, and one has no second", () => {
    expectSpectrum(path(2), [2]);
    expect(lowSpectrum(path(1))).toEqual([]);
    expect(algebraicConnectivity(path(1))).toBe(0);
    expect(algebraicConnectivity([])).toBe(0);
  });

  test("a path's vectors are cosines that start positive", () => {
    for (const [k, { vector }] of lowSpectrum(path(300)).entries()) {
      const errors = vector.map((entry, i) => entry - Math.cos((Math.PI * (k + 1) * (i + 0.5)) / 300) / Math.sqrt(150));
      expect(Math.hypot(...errors)).toBeLessThan(1e-6);
    }
  });
});

describe("a dense solver agrees", () => {
  function expectDense(neighbours) {
    const rows = neighbours.map((others, i) =>
      neighbours.map((_, j) => (i === j ? others.length : -others.includes(j))),
    );
    const values = new EigenvalueDecomposition(new Matrix(rows), { assumeSymmetric: true }).realEigenvalues;
    expectSpectrum(neighbours, values.sort((a, b) => a - b).slice(1, 3));
  }

  test("on random trees with hubs and extra links", () => {
    let state = 7;
    const random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
    for (let round = 0; round < 36; round++) {
      const size = 3 + Math.floor(random() * 70);
      const below = (limit) => Math.floor(random() ** (1 + (round % 4)) * limit);
      const extra = range((round % 3) * size).map(() => [below(size), below(size)]);
      expectDense(graph(size, [...range(size).map((i) => [i, below(i)]), ...extra]));
    }
  });

  test("on cliques joined by a long chain, and on three equal arms", () => {
    expectDense(graph(120, [...clique(30), ...clique(30, 90), ...range(61).map((i) => [29 + i, 30 + i])]));
    expectDense(linked(91, (i) => Math.max(0, i - 3)));
  });
});

test("components ignore directions, repeats, loops and strangers", () => {
  const links = ["db", "bd", "ed", "aa", "cz"].map((pair) => [...pair]);
  expect(connectedComponents([..."abcde"], links)).toEqual([
    { nodes: ["b", "d", "e"], neighbours: [[1], [0, 2], [1]] },
    { nodes: ["a"], neighbours: [[]] },
    { nodes: ["c"], neighbours: [[]] },
  ]);
});
