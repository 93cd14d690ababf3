import fs from "node:fs";
import { isMiss, type Repository } from "@rie/engine";
import { seededOrder } from "../measure/seeded.ts";
import type { Failure } from "../projects/trial.ts";
import { withoutNames } from "../refactors/try-uses.ts";
import { allSymbols } from "../tools/all-symbols.ts";
import type { Buildable } from "./library.ts";
import { type Draw, moveDraws } from "./seeded-moves.ts";

export interface Outcome {
  readonly tried: number;
  readonly written: number;
  /** Written, and failed by the library's own build or tests. */
  readonly broken: number;
  readonly failures: readonly Failure[];
}

export interface Subject {
  readonly library: Buildable;
  readonly repository: Repository;
  readonly seed: string;
  /** What the build or the tests have against the files as they are. */
  judge(): string | undefined;
}

/** Refusals are drawn past, up to this many tries for each wanted edit. */
const mostTries = 5;

export function tryMoves(subject: Subject, wanted: number): Promise<Outcome> {
  const { library, repository, seed } = subject;
  const sources = (): string[] =>
    fs
      .readdirSync(repository.root, { recursive: true, encoding: "utf8" })
      .map((file) => file.replaceAll("\\", "/"))
      .filter((file) => library.sources.test(file));
  return tryEdits(subject, "move", wanted, moveDraws(sources, seed));
}

export async function tryRenames(subject: Subject, wanted: number): Promise<Outcome> {
  const { library, repository, seed } = subject;
  const symbols = (await allSymbols(repository)).filter(
    ({ file, kind, symbol }) => library.sources.test(file) && kind !== "constructor" && !symbol.endsWith("__"),
  );
  const order = seededOrder(
    symbols.map(({ symbol }) => symbol),
    seed,
  );
  // A rename changes the keys of its file's other symbols, and may move the file.
  const draw: Draw = async (number) => {
    const present = new Set((await allSymbols(repository)).map(({ symbol }) => symbol));
    const symbol = order.splice(0, order.findIndex((one) => present.has(one)) + 1).at(-1);
    const name = symbol?.replace(/.*[#.]|@\d+$/g, "");
    return symbol === undefined ? undefined : { op: "rename", symbol, name: `${name}${number + 2}` };
  };
  return tryEdits(subject, "rename", wanted, draw);
}

/** The edits are made on top of each other, and judged together. After a complaint, undoing one by one finds its cause. */
async function tryEdits(
  { library, repository, judge }: Subject,
  op: string,
  wanted: number,
  draw: Draw,
): Promise<Outcome> {
  const failures: Failure[] = [];
  const fail = (cause: string, example: string): void => {
    console.error(`${library.name}: ${cause}: ${example}`);
    failures.push({ cause: `${op}: ${cause}`, application: library.name, example });
  };
  const written: string[] = [];
  let tried = 0;
  for (; written.length < wanted && tried < wanted * mostTries; tried++) {
    const edit = await draw(tried);
    if (!edit) break;
    const target = Object.values(edit).slice(1).join(" to ");
    const result = await repository.call("edit", { edits: [edit] });
    if (isMiss(result)) throw new Error(`RIE does not find ${target}.`);
    const [error] = result.errors;
    if (result.id !== undefined) written.push(target);
    else if (error) fail(`blocked by ${error.code}`, `${target}: ${error.file}:${error.line} ${error.message}`);
    else fail(`refused: ${withoutNames(result.reason ?? "").replace(/:.*/, "")}`, `${target}: ${result.reason}`);
  }
  let broken = 0;
  let complaint = judge();
  for (const target of written.toReversed()) {
    await repository.call("undo", {});
    const earlier = complaint && judge();
    if (complaint && earlier !== complaint) {
      broken++;
      fail("written, and failed by the judge", `${target}: ${complaint}`);
    }
    complaint = earlier;
  }
  return { tried, written: written.length, broken, failures };
}
