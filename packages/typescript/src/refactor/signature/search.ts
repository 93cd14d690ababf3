import { type Hazard, isComponentFile, memoize, type SymbolFact, signatureHazard, type WorkingCopy } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import type { Parts } from "../../syntax/nodes.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import { type Mention, type Mentions, mentionsIn } from "../mentions/mentions.ts";
import { foreignFault, unreadFault } from "../rename/faults.ts";
import { type FlowSearch, findRelated } from "../rename/related.ts";
import { relatedDeclarations } from "../rename/respelling.ts";
import { sourcesSpelling } from "../rename/spelt.ts";
import { withStandIns } from "../rename/stand-ins.ts";
import { textIn } from "../sources-matching.ts";
import { freeKeyRoles } from "./declaration-roles.ts";
import { unaffectedDeclarations } from "./libraries.ts";
import type { NewList } from "./new-list.ts";
import { holderRoles, importerRoles } from "./outer-roles.ts";
import { hazard, type Role } from "./role.ts";
import { rolesOf } from "./roles.ts";

type Placed = Role & { readonly file: string };

/** What is known of one name of the function. */
interface Name extends Mentions, FlowSearch {
  readonly byPlace: ReadonlyMap<string, Mention>;
  readonly declarations: Set<DeclarationId>;
  /** A library's, which need not follow. */
  readonly unaffected: Set<DeclarationId>;
}

/** Follows a function through every name that it gets: by overriding, importing, destructuring and gathering. */
export class Search {
  readonly hazards: Hazard[] = [];
  readonly textOf: (file: string) => string;
  readonly #service: LanguageService;
  readonly #copy: WorkingCopy;
  readonly #state: CompilerState;
  readonly #symbol: SymbolFact;
  readonly #list: NewList;
  readonly #names = new Map<string, Name>();
  readonly #roles: Placed[] = [];
  readonly #seen = new Set<string>();

  constructor(service: LanguageService, copy: WorkingCopy, state: CompilerState, symbol: SymbolFact, list: NewList) {
    this.#service = service;
    this.#copy = copy;
    this.#state = state;
    this.#symbol = symbol;
    this.#list = list;
    this.textOf = memoize((file: string) => textIn(state, file));
  }

  async follow(home: string, first: readonly Role[]): Promise<void> {
    this.#add(home, first);
    for (const role of this.#roles) {
      const { file } = role;
      if (role.is === "alias" && role.isFollowed) await this.#followAlias(role);
      else if (role.is === "holder") await this.#followHolder(role);
      else if (role.is === "default-export") await this.#followImporters(file, true);
      else if (role.is === "signature" && this.#symbol.parent === undefined) await this.#followImporters(file, false);
    }
  }

  /** What is known of the name that the function is declared with. */
  own(): Pick<Name, "mentions" | "declarations"> {
    return this.#names.get(this.#symbol.name) ?? { mentions: [], declarations: new Set() };
  }

  /** An alias that nothing has led to is a place where the function gets away. */
  roles(): Placed[] {
    return this.#roles.flatMap((role) => {
      if (role.is !== "alias") return role;
      const name = this.#names.get(role.node.text ?? "");
      const isKnown = name && this.#idsAt(name, role).some((id) => name.declarations.has(id));
      return isKnown ? [] : hazard("passed-as-value", role.node).map((one) => ({ ...one, file: role.file }));
    });
  }

  inTemplates(): Mention[] {
    return [...this.#names.values()].flatMap(({ mentions, declarations }) =>
      mentions.filter(
        ({ template, means, key = [] }) => template && [...means, ...key].some((id) => declarations.has(id)),
      ),
    );
  }

  async fault(): Promise<string | undefined> {
    for (const [name, { declarations, mentions }] of this.#names) {
      const files = this.#symbol.parent === undefined ? mentions.map(({ file }) => file) : this.#state.files.keys();
      const components = declarations.size > 0 ? [...new Set(files)].filter(isComponentFile) : [];
      const fault =
        foreignFault(this.#copy, this.#state, this.#symbol, declarations, "parameters") ??
        (await unreadFault(this.#service, this.#copy, { name }, components));
      if (fault) return fault;
    }
    return undefined;
  }

  #add(file: string, roles: readonly Role[]): void {
    this.#roles.push(...roles.map((role) => ({ ...role, file })));
  }

  #isNew(...parts: unknown[]): boolean {
    return this.#seen.size < this.#seen.add(parts.join(" ")).size;
  }

  async #named(name: string): Promise<Name> {
    if (!this.#names.has(name)) {
      const [service, state, symbol] = [this.#service, this.#state, { ...this.#symbol, name }];
      const written = await mentionsIn(service.checker, state, sourcesSpelling(state, symbol, [name]), [name]);
      const found = await withStandIns(service, state, written, symbol);
      const byPlace = new Map(found.mentions.map((mention) => [`${mention.start}:${mention.file}`, mention]));
      this.#names.set(name, {
        ...found,
        byPlace,
        declarations: new Set(),
        unaffected: new Set(),
        flows: [],
        searched: new Set(),
      });
    }
    return this.#names.get(name) as Name;
  }

  #idsAt(
    { byPlace }: Name,
    { file, node, isKey }: Pick<Placed, "file" | "node"> & { isKey?: boolean },
  ): readonly DeclarationId[] {
    const mention = byPlace.get(`${node.getStart() + Number(node.kind === SyntaxKind.StringLiteral)}:${file}`);
    return (isKey ? mention?.key : undefined) ?? mention?.means ?? [];
  }

  /** Nothing in a comment. */
  async #wordAt({ file, start, name, template }: Mention): Promise<Parts | undefined> {
    const node = template ? undefined : nodeAt(await this.#service.parse(file, this.textOf(file)), start);
    return node?.text === name && node.getStart() <= start ? node : undefined;
  }

  async #followAlias(role: Placed & { is: "alias" }): Promise<void> {
    const text = role.node.text;
    const name = text === undefined ? undefined : await this.#named(text);
    const ids = name ? this.#idsAt(name, role) : [];
    if (!name || text === undefined || ids.every((id) => name.declarations.has(id) || name.unaffected.has(id))) return;
    const tied = [...relatedDeclarations(ids, name, text)];
    for (const id of await unaffectedDeclarations(this.#service, tied, text, this.#list)) name.unaffected.add(id);
    const follows = (id: DeclarationId): boolean => !name.unaffected.has(id);
    const ties = {
      mentions: name.mentions.map((one) => ({
        ...one,
        means: one.means.filter(follows),
        key: one.key?.filter(follows),
      })),
      relations: name.relations.map((group) => group.filter(follows)),
    };
    const first = ids.filter(follows);
    const { declarations, flows } = await findRelated(
      this.#service,
      this.#copy,
      this.#state,
      first,
      ties,
      [text],
      name,
    );
    for (const id of declarations) name.declarations.add(id);
    if (role.needsTwin && declarations.size === ids.length)
      this.hazards.push(signatureHazard("passed-as-value", role.file, role.node.getStart()));
    const isMeant = (some: readonly DeclarationId[] = []): boolean => some.some((id) => declarations.has(id));
    for (const { file, start, members } of flows)
      if (!members.every((member) => isMeant(member.declarations) || !member.declarations.every(follows)))
        this.hazards.push(signatureHazard("passed-as-value", file, start));
    for (const mention of name.mentions) {
      if (isMeant(mention.beside)) this.hazards.push(signatureHazard("passed-as-value", mention.file, mention.start));
      if (isMeant(mention.means)) await this.#visit(mention, false);
      if (isMeant(mention.key)) await this.#visit(mention, true);
    }
  }

  async #visit(mention: Mention, isKey: boolean): Promise<void> {
    const { file, start, key, isFreeKey, template } = mention;
    if (template || !this.#isNew(file, start, isKey)) return;
    const word = await this.#wordAt(mention);
    // A `@typedef` declares its members in a comment.
    if (!word && mention.means.includes(`${start}:${file}`))
      this.hazards.push(signatureHazard("unknown-parameters", file, start));
    if (!word) return;
    const isOwnKey = isFreeKey && (isKey || !key) && !isComponentFile(file);
    this.#add(file, [...rolesOf(word, isKey), ...(isOwnKey ? freeKeyRoles(word.parent) : [])]);
    const isDefault = word.parent.kind === SyntaxKind.ImportClause || word.parent.propertyName?.text === "default";
    // Only the way from an export to its importers is followed.
    const isReached = this.#roles.some((role) => role.node === word && role.is === "alias");
    if (isDefault && !isReached) this.#add(file, hazard("unknown-parameters", word));
  }

  async #followHolder(role: Placed & { is: "holder" }): Promise<void> {
    if (!this.#isNew("holder", role.file, role.node.pos)) return;
    const name = await this.#named(role.node.text ?? "");
    const ids = this.#idsAt(name, role);
    for (const mention of name.mentions.filter(({ means }) => means.some((id) => ids.includes(id)))) {
      const word = await this.#wordAt(mention);
      if (word) this.#add(mention.file, holderRoles(word, role));
    }
  }

  async #followImporters(file: string, isDefault: boolean): Promise<void> {
    if (!this.#isNew("importers", file, isDefault)) return;
    for (const [importer, roles] of await importerRoles(this.#service, this.#state, file, isDefault))
      this.#add(importer, roles);
  }
}
