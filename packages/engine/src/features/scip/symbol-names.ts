import { Observations, parseJson } from "@rie/files";
import { type Index, traitsOf } from "@rie/indexer";
import { ancestorsOf, memoize, memoizeWeak, type SymbolFact, type SymbolKind } from "@rie/model";
import { ownerOf } from "../symbols/hierarchy.ts";

const suffixes: Readonly<Record<SymbolKind, string>> = {
  namespace: "/",
  component: "#",
  class: "#",
  interface: "#",
  type: "#",
  enum: "#",
  function: "().",
  method: "().",
  constructor: "().",
  enum_member: ".",
  variable: ".",
  property: ".",
  accessor: ".",
};

/** Names symbols in SCIP's grammar: "rie npm shop 1.0.0 src/`cart.ts`/Cart#add()." Each symbol has its own name. */
export function symbolNamer(index: Index): (symbol: SymbolFact) => string {
  const prefixOf = filePrefixer(index.layout.root);
  const nameOf = memoizeWeak((symbol: SymbolFact): string => {
    const owner = ownerOf(index, symbol);
    return (owner ? nameOf(owner) : prefixOf(symbol.file)) + descriptorOf(symbol);
  });
  return nameOf;
}

/** Twins keep their number: as a method's disambiguator, and otherwise as a meta descriptor. */
function descriptorOf({ name, owner, key, kind }: SymbolFact): string {
  const twin = key.slice((owner === undefined ? name : `${owner}.${name}`).length + 1);
  const suffix = suffixes[kind];
  if (twin === "") return identifier(name) + suffix;
  return identifier(name) + (suffix === "()." ? `(+${twin}).` : `${suffix}${twin}:`);
}

/** A script is named from the nearest npm package with a name of its own. Any other file is named from the root. */
function filePrefixer(root: string): (file: string) => string {
  const disk = new Observations();
  const taken = new Set<string>();
  const packageAt = memoize((directory): string | undefined => {
    const { name, version } = parseJson(disk.text(`${root}/${directory}/package.json`) ?? "").value;
    const id = `${field(name)} ${field(version)}`;
    if (field(name) === "." || taken.has(id)) return undefined;
    taken.add(id);
    return id;
  });
  return (file) => {
    if (!traitsOf(file).inNpmPackages) return `rie . . . ${namespacesOf(file)}`;
    const home = ancestorsOf(file).find(packageAt) ?? "";
    return `rie npm ${packageAt(home) ?? ". ."} ${namespacesOf(file.slice(home === "" ? 0 : home.length + 1))}`;
  };
}

function namespacesOf(file: string): string {
  return file.replace(/([^/]+)\/?/g, (_, segment: string) => `${identifier(segment)}/`);
}

function field(value: unknown): string {
  return (typeof value === "string" && value.trim().replaceAll(" ", "  ")) || ".";
}

/** The grammar has no empty name, which a quoted member can have. */
function identifier(name: string): string {
  return /^[\w+$-]+$/.test(name) ? name : `\`${(name || "<empty>").replaceAll("`", "``")}\``;
}
