import { isTestOrExample } from "@rie/files";
import { ancestorsOf, baseNameOf, directoryOf, isInside } from "@rie/model";
import { splitAt, topLevel } from "../api/heading.ts";
import type { ApiRules, Item } from "../api/rules.ts";
import type { Resolver } from "../resolve/resolver.ts";
import type { Declared, Unit } from "../resolve/unit.ts";
import { Modules } from "./resolve/modules.ts";
import { keptIn, readProjects } from "./resolve/projects.ts";

const privateModule = /(?:^|\.)(?:_|(?:tests?|conftest)(?:\.|$))|^(?:examples?|docs?|benchmarks?|scripts?)\b/;

export const api: ApiRules = {
  *offers(resolver) {
    const { sources, rules } = resolver;
    const projects = readProjects(sources.manifests).sort((a, b) => b.home.length - a.home.length);
    const modules = new Modules(sources, projects);
    for (const unit of sources.units.values()) {
      const { entry, folder } = moduleOf(unit.file, modules);
      const role = rules.roleOf(unit);
      const isStub = unit.file.endsWith(".pyi") && sources.units.has(unit.file.slice(0, -1));
      if (role === "test" || isStub || privateModule.test(entry) || isTestOrExample(`${folder}__init__.py`)) continue;
      const home = projects.find((one) => isInside(unit.file, one.home))?.home;
      const texts = [...sources.manifests].flatMap(([file, text]) => (directoryOf(file) === home ? text : []));
      const isLibrary = projects.some((one) => one.home === home && one.isLibrary) || texts.some(isBuiltByDefault);
      const isShipped = modules.isInPackage(unit.file) || texts.some((text) => nameIn(text) === entry);
      if (home === undefined ? role !== "offered" : !isLibrary || !isShipped) continue;
      for (const [name, { declared, isQuiet }] of namesOf(unit, resolver, modules, new Set()))
        yield { library: entry.replace(/\..*/, ""), entry, name, declared, isQuiet };
    }
  },
  demand(member, type, others) {
    const { marks, kind, parameters, type: annotation, name } = member.declared;
    if (marks?.includes("@abstractmethod")) return "subclasses must add it";
    if (kind === "method" && /\bProtocol\b/.test(type.signature)) return "users' implementations lack it";
    const isNeeded = name === "__init__" && parameters?.some(({ optional, rest }) => !optional && !rest);
    const hasOwn = others.some(({ declared }) => declared.name === "__init__");
    const isField =
      kind === "property" && annotation && !member.hasValue && !/ClassVar|NotRequired/.test(member.signature);
    return !hasOwn && (isNeeded || (isField && takesFields(type)))
      ? "it is required, and users' calls lack it"
      : undefined;
  },
  aliasAt(name, unit, resolver) {
    const [value, other] = /^_?[A-Z]\w*[a-z]/.test(name) ? resolver.follow(unit.named(0, name)) : [];
    const found = value?.kind === "declared" && !other ? value.declaration : undefined;
    return found?.value && found.value.kind !== "call" && !found.isTypeParameter ? found : undefined;
  },
  // Bases are compared by name. Only these change how a class is used.
  publicPart(signature, { kind, name }) {
    if (kind !== "class" && kind !== "interface" && kind !== "enum") return signature;
    const pieces = topLevel(signature);
    const bases = splitAt(pieces.find((piece) => piece.startsWith("("))?.slice(1, -1) ?? "", ",");
    const kept = bases.filter((base) => /^(?:\w+\.)?(?:Generic|Protocol)\[|^total\b/.test(base));
    return `class ${name}${pieces.find((piece) => piece.startsWith("[")) ?? ""}(${kept.join(", ")})`;
  },
  namesArguments: () => true,
  // An annotation that comes or goes changes no call.
  fits: (narrow, wide) =>
    !narrow ||
    !wide ||
    optionsOf(wide).includes("Any") ||
    optionsOf(narrow).every((one) => optionsOf(wide).includes(one)),
};

function takesFields({ prelude, signature }: Item): boolean {
  return (
    /@(?:\w+\.)?(?:dataclass|define|frozen)\b/.test(prelude) ||
    /\b(?:NamedTuple|TypedDict|BaseModel)\b(?!.*total=False)/.test(signature)
  );
}

function isBuiltByDefault(manifest: string): boolean {
  return /^\[project\]/m.test(manifest) && !keptIn.test(manifest);
}

/** As the one module of a small library is called. */
function nameIn(manifest: string): string | undefined {
  return /\bname\s*=\s*["']?([\w.-]+)/.exec(manifest)?.[1]?.replaceAll("-", "_");
}

/** Its name, and the folder from which that counts. */
function moduleOf(file: string, modules: Modules): { entry: string; folder: string } {
  const [root] = modules.roots.filter((one) => one !== "" && isInside(file, one) && !modules.isPackage(one));
  const top = ancestorsOf(file).findLast((folder) => modules.isPackage(folder)) ?? file;
  const start =
    root === undefined || !/(?:^|\/)src$/.test(root) ? top.length - baseNameOf(top).length : root.length + 1;
  const entry = file
    .slice(start)
    .replace(/(?:\/__init__)?\.pyi?$/, "")
    .replaceAll("/", ".");
  return { entry, folder: file.slice(0, start) };
}

type Names = Map<string, { readonly declared: Declared[]; readonly isQuiet: boolean }>;

/** What a module imports without offering it is quiet. */
function namesOf(unit: Unit, resolver: Resolver, modules: Modules, seen: Set<Unit>): Names {
  const names: Names = new Map();
  seen.add(unit);
  const listed = unit.facts.open ? undefined : unit.facts.all;
  for (const { specifier } of unit.imports.filter(({ name }) => name === "*")) {
    const from = resolver.sources.units.get(modules.find(specifier, unit.file)?.file ?? "");
    const isPackage = /__init__\.pyi?$/.test(unit.file);
    for (const [name, one] of from && !seen.has(from) ? namesOf(from, resolver, modules, seen) : [])
      if (!one.isQuiet || (!from?.facts.all && !name.startsWith("_")))
        names.set(name, { ...one, isQuiet: !(listed?.includes(name) ?? (isPackage && !one.isQuiet)) });
  }
  for (const name of new Set(unit.declaredIn(0).map((one) => one.name))) {
    const bound = unit.named(0, name);
    const all = resolver
      .follow(bound)
      .flatMap((value) => (value.kind === "declared" && value.declaration.key ? value.declaration : []));
    // An import leads to the last definition alone.
    const namesakes = new Set(all.flatMap((one) => one.unit.named(one.scope, one.name)));
    const overloads = [...namesakes].filter(({ marks }) => marks?.includes("@overload"));
    const isOffered = bound.some(({ exported, entry }) => exported || unit.imports[entry ?? -1]?.exportedAs);
    if (all.length > 0) names.set(name, { declared: overloads.length > 0 ? overloads : all, isQuiet: !isOffered });
  }
  return names;
}

/** The members of a union, in the spelling of today. */
function optionsOf(written: string): string[] {
  const type = written
    .replace(/["']|\b(?:typing|typing_extensions|t|collections\.abc)\./g, "")
    .replace(/\b(?:List|Dict|Set|Tuple|Type|FrozenSet)\b/g, (name) => name.toLowerCase());
  return splitAt(type, "|").flatMap((part) => {
    const [, name, inner] = /^(\w+)\[(.*)\]$/.exec(part) ?? [];
    if (name === undefined || inner === undefined) return part === "object" ? "Any" : part;
    const items = splitAt(inner, ",");
    if (name === "Optional" || name === "Union")
      return [...items.flatMap(optionsOf), ...(name === "Optional" ? ["None"] : [])];
    if (name === "Literal") return items.map((item) => `Literal[${item}]`);
    return `${name}[${items.map((item) => optionsOf(item).sort().join("|"))}]`;
  });
}
