// Invariant 3: after any sequence of changes, a refreshed index equals a fresh one.
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { answersOf, freshAnswersOf } from "../../../../fixtures/answers.ts";
import { names, type Pick, randomFrom, slots } from "../../../../fixtures/random-modules.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { openRepository } from "../../../engine/src/index.ts";

// RIE_SEEDS=200 makes a longer search.
const seeds = Array.from({ length: Number(process.env.RIE_SEEDS ?? 3) }, (_, index) => index + 1);
const steps = 25;

function config(pick: Pick) {
  const options = pick([{}, {}, { verbatimModuleSyntax: true }, { isolatedModules: true }, { strict: false }]);
  const paths = pick([{ "@/*": ["./src/*"] }, { "@/*": ["./lib/*", "./src/*"] }, {}]);
  return tsconfig({ lib: ["es5"], paths, ...options }, pick([{ include: ["src"] }, {}, { files: ["src/a.ts"] }]));
}

function place(pick: Pick) {
  return `${pick(["src", "src", "src", "lib", "gen"])}/${pick(names)}${pick([".ts", ".ts", ".tsx", "/index.ts"])}`;
}

test.each(seeds)("seed %i", async (seed) => {
  const pick = randomFrom(seed);
  const modules = new Map(names.map((name) => [`src/${name}.ts`, slots.map((slot) => slot(pick))]));
  const root = createRepository({ "tsconfig.json": config(pick), ".gitignore": "gen\n", "src/keep.ts": "export {};" });
  const save = (file: string, parts: string[]) => {
    modules.set(file, parts);
    writeFiles(root, { [file]: parts.join("\n") });
  };
  const remove = (file: string) => {
    modules.delete(file);
    fs.rmSync(path.join(root, file));
  };
  const some = () => pick([...modules]);
  const edit = () => {
    const [file, parts] = some();
    const index = pick([...slots.keys(), 2, 2, 3, 3, 3]);
    save(file, parts.with(index, slots[index]?.(pick) ?? ""));
    return `edit ${file}`;
  };
  const add = () => {
    const file = place(pick);
    save(
      file,
      slots.map((slot) => slot(pick)),
    );
    return `add ${file}`;
  };
  const changes = [
    ...Array(8).fill(edit),
    add,
    add,
    () => {
      const [file] = some();
      if (modules.size > 3) remove(file);
      return `delete ${file}`;
    },
    () => {
      const [file, parts] = some();
      const to = place(pick);
      remove(file);
      save(to, parts);
      return `rename ${file} to ${to}`;
    },
    () => {
      const file = pick(["tsconfig.json", "tsconfig.json", "lib/tsconfig.json"]);
      writeFiles(root, {
        [file]: file === "tsconfig.json" ? config(pick) : tsconfig({ lib: ["es5"], isolatedModules: true }),
      });
      return `configure ${file}`;
    },
  ];
  for (const [file, parts] of modules) save(file, parts);

  // Two processes' worth of state take turns, and either may be restarted.
  const open = [await openRepository(root), await openRepository(root)];
  onTestFinished(async () => void (await Promise.all(open.map((repository) => repository.close()))));
  const history: string[] = [];
  for (let step = 0; step < steps; step++) {
    for (let count = pick([1, 1, 1, 2, 3]); count > 0; count--) history.push(pick(changes)());
    const turn = pick([0, 0, 0, 1]);
    if (pick([false, false, false, true])) {
      await open[turn]?.close();
      open[turn] = await openRepository(root);
    }
    const stage = pick(["imports", "references", "references"] as const);
    history.push(`ask ${turn} for ${stage}`);
    const [refreshed, fresh] = await Promise.all([answersOf(open[turn] as never, stage), freshAnswersOf(root, stage)]);
    expect(refreshed, history.slice(-8).join("\n")).toEqual(fresh);
  }
});
