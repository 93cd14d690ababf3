// No build tool is run. The libraries that a build names are looked for where Maven and Gradle keep what they have fetched.
import os from "node:os";
import path from "node:path";
import { exists, namesIn, readText } from "@rie/files";
import { memoize } from "@rie/model";

interface Dependency {
  readonly group: string;
  readonly artifact: string;
  readonly version: string | undefined;
  readonly scope: string | undefined;
}

/** A POM with what it inherits. */
interface Model {
  readonly properties: ReadonlyMap<string, string>;
  readonly managed: readonly Dependency[];
  readonly dependencies: readonly Dependency[];
  /** Before properties are filled in, since a child may set those anew. */
  readonly written: Pick<Model, "managed" | "dependencies">;
}

const empty: Model = {
  properties: new Map(),
  managed: [],
  dependencies: [],
  written: { managed: [], dependencies: [] },
};
const deepest = 12;

/** The jars that some manifests depend on, nearest first, as far as they are on this machine. */
export function cachedLibraries(manifests: ReadonlyMap<string, string>): string[] {
  const poms = [...manifests].flatMap(([file, text]) => (file.endsWith("pom.xml") ? plain(text) : []));
  const modules = new Map(
    poms.map((pom) => [tag(without(pom, "parent|dependencies|dependencyManagement"), "artifactId"), pom]),
  );
  let depth = 0;
  const modelOf = memoize((pom: string): Model => {
    if (pom === "" || depth > deepest) return empty;
    depth++;
    const [named] = dependenciesIn(pom, "parent");
    const parent = named ? modelOf(pomOf(named)) : empty;
    const head = without(pom, "parent|dependencies|dependencyManagement");
    const [version, group] = [tag(head, "version") ?? named?.version ?? "", tag(head, "groupId") ?? named?.group ?? ""];
    const own = [...(tag(pom, "properties") ?? "").matchAll(/<([\w.-]+)>\s*([^<]*?)\s*</g)].map(
      ([, name = "", value = ""]) => [name, value] as const,
    );
    const properties = new Map([
      ...parent.properties,
      ["project.version", version],
      ["project.groupId", group],
      ...own,
    ]);
    const managed = [
      ...dependenciesIn(tag(pom, "dependencyManagement") ?? "", "dependency"),
      ...parent.written.managed,
    ];
    const dependencies = [
      ...dependenciesIn(without(pom, "dependencyManagement"), "dependency"),
      ...parent.written.dependencies,
    ];
    const filled = (one: Dependency): Dependency => ({
      ...one,
      group: fill(one.group, properties) ?? "",
      version: fill(one.version, properties),
    });
    const imported = managed.flatMap((one) => (one.scope === "import" ? modelOf(pomOf(filled(one))).managed : []));
    depth--;
    return {
      properties,
      written: { managed, dependencies },
      managed: [...managed.map(filled), ...imported],
      dependencies: dependencies.map(filled),
    };
  });
  const pomOf = (one: Dependency): string => {
    const file = modules.has(one.artifact) ? undefined : cached(one, "pom");
    return modules.get(one.artifact) ?? plain((file && readText(file)) || "");
  };
  const versionIn = (one: Dependency, { managed }: Model): string | undefined =>
    managed.find(({ group, artifact }) => group === one.group && artifact === one.artifact)?.version;
  const settled = (one: Dependency, model: Model): Dependency => ({
    ...one,
    version: one.version ?? versionIn(one, model),
  });
  /** The project's own list of versions overrules what a library asks for. */
  const overruled = (one: Dependency): Dependency => ({
    ...one,
    version: poms.map((pom) => versionIn(one, modelOf(pom))).find(Boolean) ?? one.version,
  });
  const scripts = [...manifests].flatMap(([file, text]) => (file.endsWith("pom.xml") ? [] : text));
  const queue: Dependency[] = [
    ...poms.map(modelOf).flatMap((model) => model.dependencies.map((one) => settled(one, model))),
    ...[...scripts.join("\n").matchAll(/["']([\w.-]+):([\w.-]+)(?::([\w.-]+)|:\$[^"']*)?["']/g)].map(
      ([, group = "", artifact = "", version]) => ({ group, artifact, version, scope: undefined }),
    ),
  ];
  const jars = new Map<string, string | undefined>();
  const tried = new Set<string>();
  for (const one of queue) {
    const id = `${one.group}:${one.artifact}`;
    // An installed copy of the repository's own module would stand in for a class that is deleted.
    if (jars.get(id) || tried.size === tried.add(`${id}:${one.version}`).size || modules.has(one.artifact)) continue;
    jars.set(id, cached(one, "jar"));
    const model = modelOf(pomOf(one));
    for (const next of model.dependencies)
      if (/^(?:compile|runtime)$/.test(next.scope ?? "compile")) queue.push(overruled(settled(next, model)));
  }
  return [...jars.values()].filter((jar) => jar !== undefined);
}

/** Without a version, the only one there is. */
function cached({ group, artifact, version }: Dependency, extension: string): string | undefined {
  if (![group, artifact, version ?? "0"].every((part) => /^\w(?:\.?[\w-])*$/.test(part))) return undefined;
  const maven = path.join(os.homedir(), ".m2/repository", ...group.split("."), artifact);
  const gradleHome = process.env.GRADLE_USER_HOME || path.join(os.homedir(), ".gradle");
  const gradle = path.join(gradleHome, "caches/modules-2/files-2.1", group, artifact);
  const found = (version ? [version] : [...new Set([...namesIn(maven), ...namesIn(gradle)])]).flatMap((one) => {
    const folders = [
      path.join(maven, one),
      ...namesIn(path.join(gradle, one)).map((hash) => path.join(gradle, one, hash)),
    ];
    return folders.map((folder) => path.join(folder, `${artifact}-${one}.${extension}`)).find(exists) ?? [];
  });
  return found.length === 1 ? found[0] : undefined;
}

function dependenciesIn(xml: string, element: string): Dependency[] {
  return [...xml.matchAll(new RegExp(`<${element}>(.*?)</${element}>`, "gs"))].map(([, inside = ""]) => ({
    group: tag(inside, "groupId") ?? "",
    artifact: tag(inside, "artifactId") ?? "",
    version: tag(inside, "version"),
    scope: tag(inside, "optional") === "true" ? "optional" : tag(inside, "scope"),
  }));
}

function fill(text: string | undefined, properties: Model["properties"], depth = 0): string | undefined {
  if (!text?.includes("${")) return text;
  const next = text.replace(/\$\{([^}]*)\}/, (whole, name: string) => properties.get(name) ?? whole);
  return depth < deepest && next.length < 200 ? fill(next, properties, depth + 1) : undefined;
}

/** Without the parts that name other artifacts than the project's and its dependencies. */
function plain(pom: string): string {
  return without(pom.replace(/<!--.*?-->/gs, ""), "build|reporting|profiles|exclusions");
}

function without(xml: string, elements: string): string {
  return xml.replace(new RegExp(`<(${elements})>.*?</\\1>`, "gs"), "");
}

function tag(xml: string, name: string): string | undefined {
  return new RegExp(`<${name}>(.*?)</${name}>`, "s").exec(xml)?.[1]?.trim();
}
