import { directoryOf } from "@rie/model";
import { pathAt } from "../../manifests.ts";

type Declared = readonly [folder: string, sourceSet: string];

/** The folders that build files add to a source set, as literals. One that `main` has too is `main`'s. */
export function declaredFolders(manifests: ReadonlyMap<string, string>): Map<string, string> {
  const folders = new Map<string, string>();
  for (const [file, text] of manifests) {
    for (const [written, sourceSet] of file.endsWith(".xml") ? inPom(text) : inGradle(text)) {
      const folder = pathAt(directoryOf(file), written.replace(/^\$\{?(?:project\.)?(?:basedir|projectDir)\}?/, "."));
      if (folders.get(folder) !== "main") folders.set(folder, sourceSet);
    }
  }
  return folders;
}

function inPom(text: string): Declared[] {
  const own = text.replace(/<!--.*?-->/gs, "");
  const values = (part: string, tag: string): string[] =>
    [...part.matchAll(new RegExp(`<${tag}>\\s*([^<]*?)\\s*<`, "g"))].map(([, value = ""]) => value);
  // The goals of build-helper-maven-plugin and of Kotlin's plugin.
  const added = (own.match(/<execution>.*?<\/execution>/gs) ?? []).flatMap((execution) => {
    const goal = values(execution, "goal").find((name) => /^add-(?:test-)?source$|compile$/.test(name));
    const folders = goal ? values(execution, "source(?:Dir)?") : [];
    return folders.map((folder): Declared => [folder, goal?.includes("test") ? "test" : "main"]);
  });
  return [
    ...values(own, "sourceDirectory").map((folder): Declared => [folder, "main"]),
    ...values(own, "testSourceDirectory").map((folder): Declared => [folder, "test"]),
    ...added,
  ];
}

const plumbing =
  /^(?:sourceSets|java|kotlin|groovy|android|project|val|by|get|getting|creating|named|create|register|getByName|maybeCreate|configure|apply)$/;

/** A folder's source set is the last name on the way to its `srcDir`, be that way written with blocks or with dots. */
function inGradle(text: string): Declared[] {
  const code = text.replace(/\/\*\s.*?\*\/|^\s*\/\/[^\n]*/gms, "");
  const blocks: string[] = [];
  const found: Declared[] = [];
  for (const [statement] of code.matchAll(/(?:"[^"\n]*"|[,[(]\s*|[^{}\n;])*[{}\n;]?/g)) {
    const [before = "", folders] = statement.split(/\b(?:srcDirs?|setSrcDirs)\b/);
    const names: string[] = folders === undefined ? [] : ([...blocks, before].join(" ").match(/\w+/g) ?? []);
    const sourceSet = names.findLast((name) => !plumbing.test(name));
    if (sourceSet && names.includes("sourceSets") && sourceSet !== "resources")
      for (const [, folder = ""] of folders?.matchAll(/["']([^"']+)["']/g) ?? []) found.push([folder, sourceSet]);
    if (statement.endsWith("{")) blocks.push(statement);
    else if (statement.endsWith("}")) blocks.pop();
  }
  return found;
}
