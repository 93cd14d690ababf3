import { isFunctionKind, type ReferenceKind } from "@rie/model";
import type { Expression } from "../syntax/expression.ts";
import type { FileBuilder } from "../syntax/file-builder.ts";
import type { Declaration, Range } from "../syntax/parsed-file.ts";
import {
  bodyOf,
  declares,
  type Head,
  headingOf,
  isAnonymous,
  isWrapperOnly,
  kindOf,
  type Named,
  namesOf,
  signatureOf,
} from "./heads.ts";
import { blanked } from "./preprocessor/tokens.ts";
import { readImport, readUse, readWords, withoutColon } from "./read-uses.ts";
import { spanOf, type Texts } from "./spans.ts";
import { type Tag, tagsIn } from "./tag-tree.ts";

/** Where the walk is. */
interface Place {
  /** The symbol whose members stand here. */
  readonly holder?: Declaration | undefined;
  /** Among statements, a variable is a local. */
  readonly isCode: boolean;
  /** Those of a whole function, whichever block they are in. */
  readonly locals: Set<string>;
  /** The modifiers that a group or a section gives. */
  given: readonly string[];
}

/** Tells a builder what the nested captures of one file declare, import and use. */
export class TagWalk {
  readonly #file: FileBuilder;
  readonly #texts: Texts;
  readonly #hasPrototypes: boolean;
  /** The scope of each type that has members defined outside it. */
  readonly #attachments = new Map<string, number>();
  /** The functions outside types that have a body here. */
  readonly #defined = new Set<string>();
  /** By scope and name. */
  readonly #latest = new Map<string, Declaration>();

  constructor(file: FileBuilder, prepared: string, comments: readonly Range[], hasPrototypes: boolean) {
    this.#hasPrototypes = hasPrototypes;
    this.#file = file;
    this.#texts = { prepared, code: blanked(file.text, comments), continuations: [] };
  }

  read(root: Tag): void {
    this.#survey(root, true);
    this.#walk(root.inner, { isCode: false, locals: new Set(), given: [] });
  }

  #survey({ inner }: Tag, isTop: boolean): void {
    for (const tag of inner) {
      if (tag.type === "continuation") this.#texts.continuations.push(tag);
      if (tag.inner.length === 0) continue;
      if (isTop && tag.type === "declaration" && bodyOf(tag) && !tagsIn(tag, "modifier").some(({ detail }) => detail))
        for (const { name, kind, owner } of namesOf(tag, this.#file.text))
          if (kind === "function" && !owner) this.#defined.add(name);
      this.#survey(tag, isTop && tag.type !== "declaration");
    }
  }

  #walk(tags: readonly Tag[], place: Place, wrappers: readonly Tag[] = []): void {
    const file = this.#file;
    for (const tag of tags) {
      const { type, inner, detail } = tag;
      if (type === "reference") this.#use(tag, place);
      else if (type === "declaration") this.#declaration(tag, place, wrappers);
      else if (type === "wrapper") this.#walk(inner, place, [...wrappers, tag]);
      else if (type === "scope" || type === "parameter")
        this.#walk(inner, { ...place, holder: undefined, isCode: true });
      else if (type === "group") this.#walk(inner, { ...place, given: detail ? [detail] : [] });
      else if (type === "section") place.given = [...place.given.filter((one) => one === "static"), file.textOf(tag)];
      else if (type === "local" || type === "name") place.locals.add(file.textOf(tag));
      else if (type === "import") readImport(file, tag, place.isCode);
      else if (type === "package") file.facts.packages = [...(file.facts.packages ?? []), file.textOf(tag)];
      else if (type === "words") readWords(file, tag, place.locals);
      else if (type === "hidden") this.#hide(file.textOf(withoutColon(file, tag)));
    }
  }

  #use(tag: Tag, { holder, locals }: Place): void {
    const role = tag.detail as ReferenceKind;
    const use = readUse(this.#file, tag, role, locals);
    if (!use || !holder || (role !== "extends" && role !== "implements")) return;
    holder.bases ??= [];
    (holder.bases as Expression[]).push(use);
  }

  #hide(name: string): void {
    const symbol = this.#latest.get(`${this.#file.scope} ${name}`);
    if (symbol) symbol.heading = { ...symbol.heading, visibility: "private" };
  }

  #declaration(tag: Tag, place: Place, wrappers: readonly Tag[]): void {
    const file = this.#file;
    const names = namesOf(tag, file.text);
    const [first] = names;
    const hasBody = bodyOf(tag) !== undefined;
    if (!first || isWrapperOnly(tag, first)) {
      this.#walk(first ? tag.inner.filter(({ type }) => type === "declaration") : tag.inner, place);
      return;
    }
    if (place.isCode && (first.kind === "variable" || (first.kind === "function" && !hasBody))) {
      this.#walk(tag.inner, { ...place, holder: undefined });
      return;
    }
    // A prototype only announces what its file defines.
    if (names.length === 1 && !hasBody && !place.holder && !first.owner && this.#defined.has(first.name)) {
      file.name(first);
      this.#walk(tag.inner, { isCode: true, locals: new Set(), given: [] });
      return;
    }
    // A type that is defined before the name, as in a typedef, stands beside it.
    const beside = tagsIn(tag, "declaration").filter((one) => one.end <= first.start && !isAnonymous(one));
    for (const one of beside) this.#declaration(one, place, [...wrappers, tag]);
    const taken = beside.flatMap((one) => namesOf(one, file.text).map(({ name }) => name));
    const outer = file.scope;
    const span = spanOf(wrappers[0] ?? tag, first.name, this.#texts, place.holder === undefined && !place.isCode);
    const head: Head = {
      span,
      hasBody,
      signature: signatureOf(tag, span, first, this.#texts.code),
      heading: headingOf([...wrappers.filter(({ type }) => type === "wrapper"), tag], place.given, file.text),
      parameters:
        names.length > 1 ? [] : tagsIn(tag, "parameter").map((one) => file.textOf(tagsIn(one, "name")[0]) || "_"),
    };
    const [symbol] = names.flatMap((one) => (taken.includes(one.name) ? [] : this.#declare(one, head, place)));
    if (!symbol) return;
    const isFunction = isFunctionKind(symbol.kind);
    const isType = !isFunction && (hasBody || !["variable", "property"].includes(symbol.kind));
    const locals = new Set(isFunction && place.isCode ? place.locals : []);
    // A parameter that declares a property declares it for the type.
    const promoted = isFunction ? tagsIn(tag, "declaration").filter((one) => declares(one, "property")) : [];
    for (const one of promoted) this.#declaration(one, place, []);
    const done = new Set([...beside, ...promoted]);
    const rest = tag.inner.filter((one) => one.type !== "name" && !done.has(one));
    file.inScope(isType ? "type" : "function", symbol, () =>
      this.#walk(rest, { holder: isType ? symbol : undefined, isCode: !isType, locals, given: [] }),
    );
    file.scope = outer;
  }

  #declare(named: Named, { span, hasBody, signature, heading, parameters }: Head, place: Place): Declaration {
    const file = this.#file;
    const isApart = named.owner !== undefined && (named.kind === "function" || named.kind === "variable");
    if (isApart) this.#attach(named, named.owner);
    const holder = isApart ? named.owner : place.holder?.name;
    const kind = kindOf(named, holder);
    const isStatic = heading.modifiers.includes("static");
    const visibility = isStatic && (kind === "function" || kind === "variable") ? "private" : heading.visibility;
    const isPrototype = this.#hasPrototypes && isFunctionKind(kind) && !hasBody && !heading.modifiers.includes("macro");
    const symbol = file.declare(named, kind, {
      name: named.name,
      span,
      signature,
      heading: {
        visibility,
        modifiers: [...heading.modifiers.filter((one) => one !== "static"), ...(isPrototype ? ["prototype"] : [])],
        decorators: heading.decorators,
      },
      static: isStatic && holder !== undefined,
      exported: visibility !== "private",
      marks: [visibility, ...heading.modifiers.filter((one) => one === "macro")],
      ...(isFunctionKind(kind) && { parameters: parameters.map((name) => ({ name, type: undefined })) }),
    });
    this.#latest.set(`${file.scope} ${named.name}`, symbol);
    return symbol;
  }

  /** Enters the scope of a type that may be declared elsewhere. */
  #attach(at: Range, owner: string): void {
    const file = this.#file;
    const scope =
      this.#attachments.get(owner) ??
      file.inScope("type", file.declare(at, "attachment", { name: owner }), () => file.scope);
    this.#attachments.set(owner, scope);
    file.scope = scope;
  }
}
