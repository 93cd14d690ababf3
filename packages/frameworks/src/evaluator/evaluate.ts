import path from "node:path";
import { directoryOf } from "@rie/model";
import { external } from "./built-ins.ts";
import { evaluateExpression } from "./expressions.ts";
import { parseFile } from "./parse.ts";
import { type Run, Scope } from "./scope.ts";
import { functionOf, runStatements } from "./statements.ts";
import { objectAt, type Place, pathFrom, rootMark, stringAt, unknownAt, type Value } from "./value.ts";

/** Gives a file's text by its path from the root. */
export type ReadText = (file: string) => string | undefined;

const maxFiles = 24;
const endings = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", "/index.ts", "/index.js"];

/**
 * What a config exports, worked out from its syntax without running it: the default export, `module.exports`, or the
 * whole of a JSON file. Relative imports are followed. `directory` is where the tool is started.
 * Nothing, when the file is not there or does not parse.
 */
export function evaluateConfig(file: string, read: ReadText, directory = directoryOf(file)): Value | undefined {
  const modules = new Map<string, Value | undefined>();
  const run: Run = {
    directory: `${rootMark}/${directory}`,
    stepsLeft: 200_000,
    depth: 0,
    doubts: 0,
    functionOf,
    load(specifier, place) {
      if (!/^[./]/.test(specifier)) return external(place, specifier);
      const stem = pathFrom(directoryOf(place.file), specifier);
      if (stem === undefined) return unknownAt(place);
      const names = [...endings.map((ending) => stem + ending), stem.replace(/js$/, "ts")];
      const found = names.find((name) => /\.(?:[cm]?[jt]s|json)$/.test(name) && read(name) !== undefined);
      return (found !== undefined && exportsOf(found)) || unknownAt(place);
    },
  };
  const exportsOf = (name: string): Value | undefined => {
    if (modules.has(name) || modules.size >= maxFiles) return modules.get(name);
    // A module that is imported while it loads is unknown.
    modules.set(name, undefined);
    const text = read(name);
    modules.set(name, text === undefined ? undefined : evaluateModule(run, name, text));
    return modules.get(name);
  };
  const exported = exportsOf(file);
  return (exported?.kind === "object" && exported.properties.get("default")) || exported;
}

function evaluateModule(run: Run, file: string, text: string): Value | undefined {
  const tree = parseFile(file, text);
  if (!tree) return undefined;
  const scope = new Scope(run, file);
  if (tree.type !== "Program") return evaluateExpression(tree, scope);
  const place: Place = { file, start: 0, end: 0 };
  const exports = objectAt(place);
  const module = objectAt(place, [["exports", exports]]);
  const filename = stringAt(place, `${rootMark}/${file}`);
  const dirname = stringAt(place, path.posix.dirname(`${rootMark}/${file}`));
  const meta = objectAt(
    place,
    Object.entries({ url: stringAt(place, `file://${rootMark}/${file}`), filename, dirname }),
  );
  meta.hidden.push(unknownAt(place));
  const given = { module, exports, __filename: filename, __dirname: dirname, "import.meta": meta };
  for (const [name, value] of Object.entries(given)) scope.declare(name, value);
  runStatements(tree.body, scope, []);
  return module.properties.get("exports");
}
