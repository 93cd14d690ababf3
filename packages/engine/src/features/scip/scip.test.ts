import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fromBinary } from "@bufbuild/protobuf";
import { IndexSchema, PositionEncoding, SymbolInformation_Kind, SymbolRole } from "@c4312/scip";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../../fixtures/repository.ts";

const sources: Record<string, string> = {
  "src/animal.ts": `export interface Animal { sound(): string; "full name"?: string }
export class Dog implements Animal {
  static legs = 4;
  legs = Dog.legs;
  #secret = 1;
  private constructor(readonly age: number) {}
  static sound() { return new Dog(1).#secret; }
  sound() { return "woof"; }
  [Symbol.iterator]() {}
}
export default function () {}`,
  "src/my app.tsx": `import start, { type Animal, Dog as Hound } from "./animal";
/* 🚀 */ export const café = (animal: Animal) => animal.sound() + animal["full name"];\r
export enum Size { Small }
export namespace Zoo { export let count = Size.Small; }
Zoo.count = Hound.sound();
start();`,
  "src/old.cjs": "exports.legacy = function () {};\nexports.legacy();",
};

const identifier = "(?:[\\w+$-]+|`(?:[^`]|``)+`)";
const grammar = new RegExp(`^rie npm \\S+ \\S+ (?:${identifier}(?:[/#.:!]|\\([\\w+$-]*\\)\\.))+$`);

async function exported() {
  const root = createRepository({
    "package.json": { name: "@zoo/core", version: "1.2.0" },
    "tsconfig.json": tsconfig({ allowJs: true }),
    ...sources,
  });
  const repository = await open(root);
  const counts = await repository.exportScip("out/index.scip");
  const index = fromBinary(IndexSchema, fs.readFileSync(path.join(root, "out/index.scip")));
  const occurrences = index.documents.flatMap(({ relativePath: file, occurrences }) =>
    occurrences.map(({ range: [line = 0, start = 0, end], symbol, symbolRoles }) => ({
      file,
      line: line + 1,
      column: start + 1,
      text: sources[file]?.split("\n")[line]?.slice(start, end),
      symbol,
      roles: symbolRoles,
    })),
  );
  return { repository, counts, index, occurrences };
}

const short = (symbol: string): string => symbol.replace(/^.*?`\//, "");

test("the export decodes with SCIP's schema, and defines each symbol at its name", async () => {
  const { index, occurrences, repository } = await exported();
  expect(index.metadata).toMatchObject({ projectRoot: pathToFileURL(repository.root).href, toolInfo: { name: "rie" } });
  expect(index.documents.map(({ language, positionEncoding }) => [language, positionEncoding])).toEqual(
    ["TypeScript", "TypeScriptReact", "JavaScript"].map((name) => [
      name,
      PositionEncoding.UTF16CodeUnitOffsetFromLineStart,
    ]),
  );
  for (const { symbol } of occurrences) expect(symbol).toMatch(grammar);
  expect(occurrences[0]?.symbol).toBe("rie npm @zoo/core 1.2.0 src/`animal.ts`/Animal#");

  const symbols = new Map(index.documents.flatMap(({ symbols }) => symbols).map((entry) => [entry.symbol, entry]));
  const definitions = occurrences.filter(({ roles }) => roles & SymbolRole.Definition);
  expect(
    definitions.map(
      ({ symbol, text }) => `${short(symbol)} ${SymbolInformation_Kind[symbols.get(symbol)?.kind ?? 0]} ${text}`,
    ),
  ).toMatchInlineSnapshot(`
    [
      "Animal# Interface Animal",
      "Animal#sound(). Method sound",
      "Animal#\`full name\`. Property "full name"",
      "Dog# Class Dog",
      "Dog#legs.1: Property legs",
      "Dog#legs.2: Property legs",
      "Dog#\`#secret\`. Property #secret",
      "Dog#constructor(). Constructor constructor",
      "Dog#age. Property age",
      "Dog#sound(+1). Method sound",
      "Dog#sound(+2). Method sound",
      "Dog#\`[Symbol.iterator]\`(). Method [Symbol.iterator]",
      "default(). Function default",
      "\`café\`(). Function café",
      "Size# Enum Size",
      "Size#Small. EnumMember Small",
      "Zoo/ Namespace Zoo",
      "Zoo/count. Variable count",
      "legacy(). Function legacy",
    ]
  `);
  const related = [...symbols.values()].flatMap(({ symbol, relationships }) =>
    relationships.map((to) => [short(symbol), short(to.symbol), to.isImplementation, to.isReference]),
  );
  expect(related).toEqual([
    ["Dog#", "Animal#", true, false],
    ["Dog#sound(+2).", "Animal#sound().", true, true],
  ]);
});

test("its references and signatures equal RIE's", async () => {
  const { index, occurrences, counts, repository } = await exported();
  const { symbols = [] } = await repository.call("find_module", { name: ".", match: "regex", limit: 0 });
  const information = index.documents.flatMap((document) => document.symbols);
  expect(symbols.length).toBe(information.length);
  let total = 0;
  for (const { symbol, file, line, signature } of symbols) {
    const defined = occurrences.filter(
      (entry) => entry.roles & SymbolRole.Definition && entry.file === file && entry.line === line,
    );
    const twins = information.filter(
      (entry) =>
        entry.signatureDocumentation?.text === signature && defined.some(({ symbol }) => symbol === entry.symbol),
    );
    expect(twins, symbol).toHaveLength(1);
    const { references = [] } = await repository.call("find_symbol_references", { symbol, limit: 0 });
    const place = ({ file, line, column }: { file: string; line: number; column: number }) =>
      `${file}:${line}:${column}`;
    const uses = occurrences.filter(
      (entry) => entry.symbol === twins[0]?.symbol && !(entry.roles & SymbolRole.Definition),
    );
    expect(uses.map(place), symbol).toEqual(references.map(place));
    total += references.length;
  }
  expect(counts.references).toBe(total);
  const uses = occurrences.filter(({ file, roles }) => file.endsWith(".tsx") && !(roles & SymbolRole.Definition));
  expect(uses.map(({ text, symbol, roles }) => `${text} ${short(symbol)} ${SymbolRole[roles]}`)).toMatchInlineSnapshot(`
    [
      "start default(). Import",
      "Animal Animal# Import",
      "Dog Dog# Import",
      "Animal Animal# UnspecifiedSymbolRole",
      "sound Animal#sound(). ReadAccess",
      ""full name" Animal#\`full name\`. ReadAccess",
      "Size Size# ReadAccess",
      "Small Size#Small. ReadAccess",
      "Zoo Zoo/ ReadAccess",
      "count Zoo/count. WriteAccess",
      "Hound Dog# ReadAccess",
      "sound Dog#sound(+1). ReadAccess",
      "start default(). ReadAccess",
    ]
  `);
});

test("a file of another language has its own language, and belongs to no npm package", async () => {
  const root = createRepository({ "package.json": { name: "zoo" }, "tools/feed.py": "def feed(): ..." });
  await (await open(root)).exportScip("index.scip");
  const { documents } = fromBinary(IndexSchema, fs.readFileSync(path.join(root, "index.scip")));
  expect(documents).toMatchObject([{ language: "Python", symbols: [{ symbol: "rie . . . tools/`feed.py`/feed()." }] }]);
});
