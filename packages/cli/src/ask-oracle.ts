import fs from "node:fs";
import path from "node:path";
import { RieError } from "@rie/engine";
import { findRoot, languages } from "@rie/engine/internal";
import type { OracleOptions } from "@rie/oracle";
import type { Command } from "commander";
import { locate, type Place } from "./locate.ts";
import { ProgressBar } from "./progress-bar.ts";

/** A folder is a root of its own. A tsconfig belongs to the repository around it. */
export function placeOf(command: Command, target: string | undefined): Place {
  const place = locate(command);
  if (target === undefined) return place;
  const named = path.resolve(target);
  if (!fs.existsSync(named) || fs.statSync(named).isDirectory()) return { ...place, root: named };
  return {
    ...place,
    root: command.optsWithGlobals().root ? place.root : findRoot(path.dirname(named), languages),
    tsconfig: named,
  };
}

/** Loads the oracle, and with it a second compiler, for one piece of work. */
export async function askOracle<T>(
  { root, tsconfig }: Place,
  work: (oracle: typeof import("@rie/oracle"), target: string, options: OracleOptions, bar: ProgressBar) => T,
): Promise<T> {
  const oracle = await import("@rie/oracle");
  const bar = new ProgressBar(true);
  const onProgress = (done: number, total: number) => bar.show("Emitting with TypeScript 6", done, total);
  try {
    return work(oracle, tsconfig ? path.resolve(root, tsconfig) : root, { root, onProgress }, bar);
  } catch (error) {
    throw error instanceof oracle.OracleError ? new RieError("bad_input", error.message, error.hint) : error;
  } finally {
    bar.clear();
  }
}
