// pytest hands a fixture to whatever spells its name: a parameter, a mark or a setting.
import { ancestorsOf, baseNameOf, directoryOf, isInside, type Refusal, type SymbolFact, wordPattern } from "@rie/model";
import { linesOf } from "../../languages.ts";
import { pairsOf } from "../../refactor/related.ts";
import { declarationOf, hasDecorator, type ResolvedFile, type ResolvedFiles } from "../../refactor/resolved-files.ts";
import type { Mention, Relation, Rename } from "../../refactor/rules.ts";
import type { Declared } from "../../resolve/unit.ts";

/** pytest and well-known plugins bring these, and ask for them themselves. */
const provided =
  /^(?:tmp_path\w*|tmpdir\w*|monkeypatch|cap(?:sys|fd|log)\w*|request|pytestconfig|anyio_backend|event_loop(?:_policy)?|django_db_\w+|celery_(?:config|app|parameters)|vcr_\w+|browser_\w+_args)$/;

const list = String.raw`[[(][^\])]*`;
const quoted = `["'][^"']*`;

/** Each has the part in which the name counts as its first group. */
const namingTexts = [
  String.raw`\b(?:usefixtures|getfixturevalue|lazy_fixture|lf)\(([^)]*)`,
  String.raw`\bparametrize\(\s*(?:argnames\s*=\s*)?(${quoted}|${list})`,
  String.raw`\bindirect\s*=\s*(${list})`,
  String.raw`\bfixture\([^)]*\bname\s*=\s*(${quoted})`,
  String.raw`(["']\w+["'])\s+(?:not\s+)?in\s+\w+\.fixturenames`,
].map((pattern) => new RegExp(pattern, "dg"));

/** Two fixtures of one name that some test can both reach override each other, or stand in for each other. */
export function fixtureRelations(namesakes: readonly SymbolFact[], files: ResolvedFiles): Relation[] {
  const fixtures = namesakes.filter((one) => isFixture(one, files));
  const reaches = fixtures.map((one) => reachOf(one, files));
  const meet = (a: readonly string[], b: readonly string[] = []): boolean =>
    a.some((one) => b.some((other) => isInside(one, other) || isInside(other, one)));
  return pairsOf(reaches.map((reach) => fixtures.filter((_, at) => meet(reach, reaches[at]))));
}

export function fixtureMentions({ symbol, name, related, files }: Rename): Mention[] | Refusal {
  const fixtures = related.filter((one) => isFixture(one, files));
  if (fixtures.length === 0) return [];
  const old = symbol.name;
  const overrides = (one: SymbolFact): boolean =>
    declarationOf(one, files)?.parameters?.some((parameter) => parameter.name === old) === true;
  if (provided.test(old) || fixtures.every(overrides))
    return { refused: `${symbol.key} overrides a fixture of pytest or a plugin, so it must keep its name.` };
  if (provided.test(name)) return { refused: `pytest or a plugin has a fixture "${name}". Choose another name.` };
  const reach = fixtures.flatMap((one) => reachOf(one, files));
  const mentions: Mention[] = [];
  const mention = (file: string, start: number): number =>
    mentions.push({ file, start, end: start + old.length, text: name });
  for (const [file, resolved] of files) {
    if (!reach.some((place) => isInside(file, place))) continue;
    const taken = clashIn(resolved, old, name);
    if (taken !== undefined)
      return {
        refused: `"${name}" has another meaning at ${file}:${linesOf(file, resolved.text).lineAt(taken)}, where the fixture is given. Choose another name.`,
      };
    const places = [...placesInTexts(resolved.text, namingTexts, old), ...placesOfParameters(resolved, old)];
    const strays = placesInTexts(resolved.text, [/(["']\w+["'])/dg], old).filter((at) => !places.includes(at));
    if (strays.length > 0 && /\bgetfixturevalue\(\s*[^\s"']/.test(resolved.text))
      return { refused: `${file} asks for a fixture by a computed name, which may be "${old}". Use replace_text.` };
    for (const start of places) mention(file, start);
  }
  const setting = /^usefixtures\s*=(\s*\[[^\]]*|.*(?:\r?\n[ \t].*)*)/dgm;
  for (const [file, text] of files.get(symbol.file)?.resolver.sources.manifests ?? [])
    if (reach.some((place) => isInside(place, directoryOf(file))))
      for (const start of placesInTexts(text, [setting], old)) mention(file, start);
  return mentions;
}

/** One that is given another name is only a function here. */
function isFixture(symbol: SymbolFact, files: ResolvedFiles): boolean {
  if (!hasDecorator(symbol, /fixture$/)) return false;
  const { span, at } = declarationOf(symbol, files) ?? {};
  const decorators = files.get(symbol.file)?.text.slice(span?.start, at) ?? "";
  return (/\bname\s*=\s*["'](\w+)/.exec(decorators)?.[1] ?? symbol.name) === symbol.name;
}

/** The files and folders in which a fixture's name means it. A module that is no test's may be a plugin for all. */
function reachOf({ file, key, name }: SymbolFact, files: ResolvedFiles): string[] {
  const holders = [...files].flatMap(([other, resolved]) => {
    const isImporter = resolved.references.some(({ target }) => target?.file === file && target.key === key);
    // A fixture further up may count on each folder to bring this one.
    const isAbove = isConftest(other) && ancestorsOf(file).includes(directoryOf(other));
    return isImporter || (isAbove && askersIn(resolved, name).length > 0) ? other : [];
  });
  return [file, ...holders].map((one) => {
    if (isConftest(one)) return directoryOf(one);
    return /(?:^|\/)test[^/]*$|_test\.py$/.test(one) ? one : "";
  });
}

function isConftest(file: string): boolean {
  return baseNameOf(file) === "conftest.py";
}

/** The tests, fixtures and steps with a parameter of the name that has no default, and that no decorator fills. */
function askersIn({ unit, text }: ResolvedFile, name: string): Declared[] {
  return unit.declarations.filter(({ name: own, marks, parameters, inner, span, at }) => {
    if (!parameters?.some((one) => one.name === name && !one.rest)) return false;
    if (!own.startsWith("test") && !marks?.some((mark) => /fixture$|^@(?:given|when|then)$/.test(mark))) return false;
    const rest = text.slice((unit.named(inner, name)[0]?.at ?? 0) + name.length);
    const isFilled = new RegExp(String.raw`@(?:\w+\.)?given\([^@]*\b${name}\s*=`).test(text.slice(span?.start, at));
    return !isFilled && !/^\s*(?::(?:[^=,)[]|\[[^=)]*?\])*)?=/.test(rest);
  });
}

function placesOfParameters(resolved: ResolvedFile, name: string): number[] {
  const { unit, uses, resolver } = resolved;
  const bindings = new Set(askersIn(resolved, name).flatMap(({ inner }) => unit.named(inner, name)));
  const own = uses.filter(
    (use) =>
      use.kind === "name" &&
      use.name === name &&
      resolver.bind(use, unit).some((one) => one.kind === "declared" && bindings.has(one.declaration)),
  );
  return [...bindings, ...own].map(({ at }) => at);
}

/** Where the new name stands already in a function that asks for the fixture, or names another fixture. */
function clashIn(resolved: ResolvedFile, old: string, name: string): number | undefined {
  const { unit, uses } = resolved;
  const spans = askersIn(resolved, old).flatMap(({ span }) => span ?? []);
  const namesakes = [...unit.declarations, ...uses.filter(({ kind }) => kind === "name")].filter(
    (one) => one.name === name,
  );
  const taken = namesakes.find(
    (one) =>
      spans.some(({ start, end }) => start <= one.at && one.at < end) ||
      ("marks" in one && one.marks?.some((mark) => mark.endsWith("fixture"))),
  );
  return (taken ?? askersIn(resolved, name)[0])?.at;
}

function placesInTexts(text: string, patterns: readonly RegExp[], name: string): number[] {
  const word = new RegExp(wordPattern([name]), "g");
  return patterns.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(({ 1: part = "", indices }) =>
      [...part.matchAll(word)].map(({ index }) => (indices?.[1]?.[0] ?? 0) + index),
    ),
  );
}
