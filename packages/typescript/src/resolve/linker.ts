import type { FileFacts, Reference, SymbolId } from "@rie/model";
import type { Use } from "../syntax/file-syntax.ts";
import type { Address, Answer, Found } from "./found.ts";
import type { AnsweredUse, UnlinkedFile } from "./resolve-file.ts";

type Declarations = FileFacts["declarations"];

/** Turns the declarations that the checker named into symbols, once the files that hold them have been read. */
export class Linker {
  readonly #unlinked: ReadonlyMap<string, UnlinkedFile>;
  readonly #stored: (file: string) => Declarations | undefined;
  readonly #tables = new Map<string, Declarations | undefined>();
  readonly #linked = new Map<Found, readonly SymbolId[]>();

  /** `stored` gives the declarations of a file that is indexed already. */
  constructor(unlinked: ReadonlyMap<string, UnlinkedFile>, stored: (file: string) => Declarations | undefined) {
    this.#unlinked = unlinked;
    this.#stored = stored;
  }

  declarationsOf({ file, declarations }: UnlinkedFile): Declarations {
    const table = new Map<number, readonly SymbolId[]>();
    for (const [index, answer] of declarations) table.set(index, this.#link(file, answer));
    return table;
  }

  /** Whether all that some uses lead to, through any number of files, is known. */
  canLink(uses: readonly AnsweredUse[], isRead: (file: string) => boolean): boolean {
    const found = new Set<Answer>();
    const isKnown = ({ file, index }: Address): boolean =>
      isRead(file) && isReady(this.#unlinked.get(file)?.declarations.get(index));
    const isReady = (answer: Answer): boolean =>
      typeof answer !== "object" || found.has(answer) || (found.add(answer) && answer.addresses.every(isKnown));
    return uses.every(({ answer }) => isReady(answer));
  }

  referencesOf({ file, uses = [] }: Pick<UnlinkedFile, "file" | "uses">): Reference[] {
    const references: Reference[] = [];
    for (const use of uses) {
      const { kind, detail, within, answer } = use;
      const found = typeof answer === "object" ? answer : undefined;
      let targets = this.#link(file, answer);
      // Where a literal's type is inferred, the type expected of it is its own.
      if (detail === "key") targets = targets.filter((target) => target.file !== file || target.key !== within);
      const ambiguous = found?.alternatives && (targets.length > 1 || found.external);
      for (const target of targets)
        references.push(referenceOf(file, use, detail, target, ambiguous ? "ambiguous" : "resolved"));
      if (targets.length > 0 || (kind !== "call" && kind !== "new" && kind !== "jsx")) continue;
      const resolution = found?.external ? "external" : "unresolved";
      const reason = found ? "local" : "untyped";
      references.push(referenceOf(file, use, found?.external ? undefined : reason, undefined, resolution));
    }
    return references;
  }

  #link(file: string, answer: Answer, trail: readonly Found[] = []): readonly SymbolId[] {
    if (typeof answer === "string") return [{ file, key: answer }];
    if (!answer || answer.addresses.length === 0 || trail.includes(answer)) return [];
    let targets = this.#linked.get(answer);
    if (!targets) {
      const all = answer.addresses.flatMap((address) => this.#symbolsAt(address, [...trail, answer]));
      targets = all.filter(
        (target, index) => all.findIndex(({ file, key }) => file === target.file && key === target.key) === index,
      );
      this.#linked.set(answer, targets);
    }
    return targets;
  }

  #symbolsAt({ file, index }: Address, trail: readonly Found[]): readonly SymbolId[] {
    const fresh = this.#unlinked.get(file);
    if (fresh) return this.#link(file, fresh.declarations.get(index), trail);
    if (!this.#tables.has(file)) this.#tables.set(file, this.#stored(file));
    return this.#tables.get(file)?.get(index) ?? [];
  }
}

function referenceOf(
  file: string,
  { name, line, column, kind, within, caller, sealed }: Omit<Use, "referent">,
  detail: Reference["detail"],
  target: SymbolId | undefined,
  resolution: Reference["resolution"],
): Reference {
  return { file, line, column, name, kind, detail, within, caller, sealed, target, resolution };
}
