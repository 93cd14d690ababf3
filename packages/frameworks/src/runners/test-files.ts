import { asObject, join, parseJson } from "@rie/files";
import { directoryOf, isDeclarationFile, isInside, isTsOrJsFile, memoizeWeak } from "@rie/model";
import type { Facts } from "../plugin.ts";
import { namedRunner } from "./runner-of.ts";
import { suitesOf, takers } from "./suites.ts";

export const declaresTest = /\b(?:test|it|describe|suite|specify|context)(?:\.\w+)*\s*[(`]/;

/** The files that a runner takes for tests by its own rules, whatever their names. */
export const configuredTests = memoizeWeak((facts: Facts): ReadonlySet<string> => {
  const isRun = (file: string): boolean =>
    takers(facts, file).length > 0 &&
    // A runner also loads the helpers that lie among its tests.
    (declaresTest.test(facts.text(file) ?? "") ||
      (facts.graph.importersOf(file).length === 0 && takers(facts, file).some(({ runner }) => runner !== "mocha")));
  return new Set(facts.graph.files.filter((file) => isTsOrJsFile(file) && !isDeclarationFile(file) && isRun(file)));
});

/** Whether a config leaves out a file that looks like a test, and nothing else runs it. */
export function isExcludedTest(facts: Facts, file: string): boolean {
  const around = isTsOrJsFile(file) ? suitesOf(facts).filter(({ folder }) => isInside(file, folder)) : [];
  const leaving = around.filter(({ excludes }) => excludes(file));
  if (leaving.length === 0 || around.some((suite) => !leaving.includes(suite) && suite.includes(file) !== false))
    return false;
  const own = namedRunner(facts, file);
  return leaving.every(({ config, folder, runner }) => {
    const { scripts } = parseJson(facts.text(join(directoryOf(config), "package.json")) ?? "").value;
    const commands = Object.values(asObject(scripts)).join(" ");
    const [top = ""] = file.slice(folder === "" ? 0 : folder.length + 1).split("/");
    const mayOverride =
      commands.includes(top) || /--(?:testPathIgnorePatterns|config|dir|root\w*)\b| -c /.test(commands);
    return (own ?? runner) === runner && !mayOverride;
  });
}
