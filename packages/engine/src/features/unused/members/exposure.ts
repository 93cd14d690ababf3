import { backendOf, type Index, perFile, traitsOf } from "@rie/indexer";
import { type Reference, type SymbolFact, symbolName } from "@rie/model";
import { hasLibraryBase, holderOf, ownerOf, subtypesOf, supertypesOf } from "../../symbols/hierarchy.ts";
import type { Loaded } from "../loaded-files.ts";
import { registeringDecorators } from "../registered.ts";
import { textAround } from "../text-around.ts";
import { containerOf } from "./containers.ts";
import { Flow, type Surroundings } from "./flow.ts";
import { Terms } from "./terms.ts";

/**
 * Who else may use the members of a class. With `handed`, code that RIE does not see can get one of its objects. With
 * `open`, even a private member may be used: by a computed name, or by a library that the class is made for.
 */
export type Exposure = "closed" | "handed" | "open";

export class Exposures implements Surroundings {
  readonly index: Index;
  readonly loaded: ReadonlySet<string>;
  readonly isUsedUnseen: Loaded["isUsedUnseen"];
  readonly #known = new Map<string, Exposure>();
  readonly #asked = new Set<string>();

  constructor(index: Index, { files, isUsedUnseen }: Loaded) {
    this.index = index;
    this.loaded = files;
    this.isUsedUnseen = isUsedUnseen;
  }

  readonly termsOf = perFile(async (file) => {
    const { index } = this;
    return new Terms((await backendOf(file)?.sketch(index.servers, file, index.lines(file).text)) ?? []);
  });

  async of(type: SymbolFact): Promise<Exposure> {
    const name = symbolName(type);
    // Classes can hold each other's objects. One that is being asked about adds nothing to its own answer.
    if (this.#known.has(name) || this.#asked.has(name)) return this.#known.get(name) ?? "closed";
    this.#asked.add(name);
    const exposure = await this.#find(type);
    this.#known.set(name, exposure);
    this.#asked.delete(name);
    // What was found meanwhile took this class to be closed.
    if (exposure !== "closed") for (const [other, was] of this.#known) if (was === "closed") this.#known.delete(other);
    return exposure;
  }

  async #find(type: SymbolFact): Promise<Exposure> {
    const { index } = this;
    const kinds = [type, ...subtypesOf(index, type).map(({ symbol }) => symbol)];
    const family = [...kinds, ...kinds.flatMap((one) => supertypesOf(index, one).map(({ symbol }) => symbol))];
    const isForLibrary = (one: SymbolFact): boolean =>
      hasLibraryBase(index, one) || (registeringDecorators(one).length > 0 && !containerOf(index, one));
    if (family.some(isForLibrary)) return "open";

    const flow = new Flow(this, new Set(family.flatMap((one) => index.membersOf(one).map(({ name }) => name))));
    for (const one of family) if (one.kind === "class") await flow.fromReceiverOf(one);
    const found = new Set<Exposure>();
    for (const one of kinds) {
      if (this.isUsedUnseen(one) || ownerOf(index, one)) found.add("handed");
      for (const use of index.referencesTo(one).filter(({ file }) => this.loaded.has(file))) {
        if (use.kind === "new" || use.kind === "call") await flow.fromUse(use);
        else found.add(exposureBy(index, one, use));
      }
    }
    found.add(await flow.follow());
    return (["open", "handed"] as const).find((exposure) => found.has(exposure)) ?? "closed";
  }
}

/** For a use of a class that creates no object. */
function exposureBy(index: Index, type: SymbolFact, use: Reference): Exposure {
  const { kind, detail } = use;
  if (kind === "import" || kind === "export" || kind === "extends" || kind === "implements") return "closed";
  const { before, after } = textAround(index, use);
  if (kind === "type") {
    if (/\bkeyof\s+(?:typeof\s+)?$/.test(before)) return "open";
    // Where types are there at run time, a library can make the object that a field or a handler declares.
    const holder = holderOf(index, use);
    const isFilled = detail === "field" || (holder !== undefined && registeringDecorators(holder).length > 0);
    return isFilled && !traitsOf(use.file).erasesTypes ? "handed" : "closed";
  }
  if (/^\s*(?:\[|\.prototype\b)/.test(after)) return "open";
  const member = /^\s*\.([\w$]+)/.exec(after)?.[1];
  if (member)
    return member === "name" || index.membersOf(type).some(({ name }) => name === member) ? "closed" : "handed";
  if (/\binstanceof\s+$/.test(before)) return "closed";
  // A container names its classes everywhere. One that stands in for another's token is called as that other.
  return containerOf(index, type) && !/\buse[A-Z]\w*\s*[:(]\s*$/.test(before) ? "closed" : "handed";
}
