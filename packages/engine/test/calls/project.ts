import { onTestFinished } from "vitest";
import { createRepository, type Files, tsconfig } from "../../../../fixtures/repository.ts";
import { openRepository } from "../../src/index.ts";

/** Opens a small project that is closed and removed when the test ends. */
export async function project(files: Files, options: object = {}) {
  const repository = await openRepository(
    createRepository({ "tsconfig.json": tsconfig({ lib: ["es2022"], ...options }), ...files }),
  );
  onTestFinished(() => repository.close());
  return repository;
}

/** Callers or callees, a line each. */
export function brief(
  entries?: { symbol: string; depth: number; resolution: string; via?: string[]; sites: { line: number }[] }[],
) {
  return entries?.map(
    ({ symbol, depth, resolution, via, sites }) =>
      `${symbol} ${depth} ${resolution}${via ? ` via ${via}` : ""} @${sites.map(({ line }) => line)}`,
  );
}
