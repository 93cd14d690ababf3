import { pathBelow } from "@rie/files";
import type { Documented, LibraryDeclaration, LibraryName } from "@rie/model";
import type { Modules, Target } from "./modules.ts";
import type { Binding } from "./read-module.ts";

/** One environment, seen with its stubs for the signatures, and without them for the docstrings that stubs lack. */
export interface Views {
  readonly root: string;
  readonly typed: Modules;
  readonly plain: Modules;
}

type Place = Pick<LibraryName, "module" | "path">;

/** It is followed at first need, since an outline shows only a page of many names. */
export function libraryNameOf(views: Views, place: Place, follow: () => Promise<Target>): LibraryName {
  const { typed, plain } = views;
  const below = (owner: Target, name: string, member: () => Promise<Target>, isExported = true): LibraryName => {
    // What lies in a submodule is imported from there.
    const isSubmodule = !owner.binding && owner.module.name === [place.module, ...place.path].join(".");
    const { module, path } = isSubmodule ? { module: owner.module.name, path: [] } : place;
    return libraryNameOf(views, { module: isExported ? module : undefined, path: [...path, name] }, member);
  };
  const memberOf = async (owner: Target, name: string): Promise<Target | undefined> => {
    const found = await typed.member(owner, name);
    const source = found ? undefined : await sourceOf(views, owner);
    return found ?? (source && plain.member(source, name));
  };
  return {
    ...place,
    declaration: async () => declarationOf(views, await follow()),
    unreadBases: async () => typed.unreadBases(await follow()),
    async members() {
      const owner = await follow();
      const inherited = (await typed.ancestry(owner)).flatMap(({ binding }) => binding?.members?.toReversed() ?? []);
      const names = owner.binding
        ? inherited.map(({ name }) => name).filter((name) => !name.startsWith("_") || name === "__call__")
        : await typed.exportsOf(owner.module);
      return [...new Set(names)].map((name) =>
        below(owner, name, async () => (await memberOf(owner, name)) ?? made(owner, name)),
      );
    },
    async member(name) {
      const owner = await follow();
      const found = await memberOf(owner, name);
      if (!found) return undefined;
      const isExported =
        owner.binding !== undefined || !found.binding || (await typed.exportsOf(owner.module)).includes(name);
      return below(owner, name, async () => found, isExported);
    },
  };
}

/** Each overload of a binding in the order of the text, or else its one heading. The first has the implementation's docstring. */
export function headingsOf(binding: Binding, scope: readonly Binding[]): Documented[] {
  const namesakes = scope.filter(({ name }) => name === binding.name);
  const overloads = namesakes.filter(({ isOverload }) => isOverload).sort((a, b) => a.lines[0] - b.lines[0]);
  const plain = [binding, ...namesakes].filter(({ isOverload, kind }) => !isOverload && kind === binding.kind);
  // An attribute may be declared in one place and documented in another.
  const doc = plain.map((one) => one.heading().doc).find(Boolean);
  return withDoc(
    (overloads.length > 0 ? overloads : [binding]).map((one) => one.heading()),
    doc,
  );
}

async function declarationOf(views: Views, target: Target): Promise<LibraryDeclaration> {
  const { module, binding } = target;
  const place = module.file ?? module.folders[0] ?? views.typed.site.folder;
  const isClass = binding?.kind === "class";
  const init = isClass ? await views.typed.member(target, "__init__") : undefined;
  const [line = 1, endLine = 1] = binding?.lines ?? [];
  return {
    kind: binding?.kind ?? "namespace",
    file: pathBelow(views.root, place) ?? place,
    line,
    endLine,
    signatures: [...(await documented(views, target)), ...(init ? await documented(views, init) : [])],
  };
}

async function documented(views: Views, target: Target): Promise<Documented[]> {
  const headings = headingsAt(target);
  if (headings[0]?.doc) return headings;
  const source = await sourceOf(views, target);
  const doc =
    (source && (headingsAt(source)[0]?.doc ?? (await inheritedDoc(views.plain, source)))) ??
    (await inheritedDoc(views.typed, target));
  return withDoc(headings, doc);
}

function headingsAt({ module, binding, scope = [] }: Target): Documented[] {
  return binding ? headingsOf(binding, scope) : [{ signature: `module ${module.name}`, doc: module.doc }];
}

/** That of the nearest member which it overrides, as `help` shows it. A base's constructor takes other parameters. */
async function inheritedDoc(modules: Modules, { module, binding, owners = [] }: Target): Promise<string | undefined> {
  if (!binding || owners.length === 0 || /^__(?:init|new)__$/.test(binding.name)) return undefined;
  const owner = await modules.at({ module }, owners);
  const scopes = (owner ? await modules.ancestry(owner) : []).map((base) => base.binding?.members ?? []);
  return scopes
    .flatMap((scope) => scope.flatMap((one) => (one.name === binding.name ? headingsOf(one, scope) : [])))
    .find(({ doc }) => doc)?.doc;
}

/** What a stub's declaration stands for. */
async function sourceOf({ plain }: Views, { module, binding, owners = [] }: Target): Promise<Target | undefined> {
  const source = module.file?.endsWith(".pyi") ? await plain.load(module.name) : undefined;
  return source && plain.at({ module: source }, binding ? [...owners, binding.name] : []);
}

function withDoc(headings: readonly Documented[], doc: string | undefined): Documented[] {
  return headings.map((one, at) => (at === 0 ? { ...one, doc: one.doc ?? doc } : one));
}

/** A name in `__all__` that no statement binds. */
function made({ module }: Target, name: string): Target {
  const signature = `${name} (made as the module runs)`;
  return { module, binding: { name, kind: "variable", lines: [1, 1], heading: () => ({ signature }) } };
}
