import type { Imported, Request } from "../lowering/module-links.ts";
import type { Route } from "../sources.ts";
import { type Machine, type Module, newObject, newRun, noteRead } from "./machine.ts";
import type { Need, Site } from "./steps.ts";
import { type Cell, isObject, join, type Moment, type ObjectValue, unknown, type Value } from "./values.ts";

/** A module whose names are declared, and whose functions exist. None of its statements has run. */
export function moduleOf(machine: Machine, file: string): Module | undefined {
  const known = machine.modules.get(file);
  const source = known ? undefined : machine.sources.get(file);
  if (!source) return known;
  const outer = machine.run;
  machine.run = newRun(file);
  const cells = new Map<string, Cell>();
  for (const [name, kind] of source.links.bindings) {
    const [constant, exported] = [kind !== "let" && kind !== "var", source.links.exports.has(name)];
    cells.set(name, { value: undefined, maker: file, kind, constant, exported, moment: { file } });
  }
  const exports = newObject(machine, { early: true });
  const assigned = { value: [exports], maker: file, moment: { file } };
  const holder = newObject(machine, { members: new Map([["exports", assigned]]), open: true });
  if (source.links.assignsExports)
    for (const [name, object] of Object.entries({ exports, module: holder }))
      if (!cells.has(name)) cells.set(name, { value: [object], maker: file });
  const namespace = newObject(machine, { namespace: file });
  const module = { source, scope: { file, cells }, exports, assigned, namespace, loaded: new Map() };
  machine.modules.set(file, module);
  machine.evaluate(source.script().hoisted, module.scope);
  for (const { kind, value } of cells.values()) if (kind === "function") (value?.[0] as ObjectValue).early = true;
  machine.run = outer;
  return module;
}

/** The moment at which one of a file's imports has returned. */
export function loadedAt(machine: Machine, file: string, request: Request): Moment {
  const loaded = moduleOf(machine, file)?.loaded;
  const moment = loaded?.get(request) ?? { file };
  loaded?.set(request, moment);
  return moment;
}

/** The value of a cell. What another file's load has made, a third may have changed. */
export function valueIn({ run }: Machine, { value = unknown, constant, maker }: Cell): Value {
  return constant || maker === run.file || value.every(isObject) ? value : join(value, unknown);
}

/** Reads a top-level name. `by` is the file that holds the read, and `exported` says that it goes through the exports. */
export function readTopLevel(machine: Machine, cell: Cell, by: string, needs: Need[], exported: boolean): Value {
  const { kind, moment, maker } = cell;
  const { source } = machine.modules.get(maker) as Module;
  const isInlined = kind === "const-enum" && machine.sources.get(by)?.options.inlinesEnums;
  if (kind !== "function") machine.force(maker);
  if (isInlined) needs.length = 0;
  else if (kind !== "function" && moment) {
    // In CommonJS, an exported variable is a member of `exports`, even in its own file.
    const isMember = exported || (kind !== "class" && cell.exported);
    const isLexical = kind === "const" || kind === "let" || kind === "class";
    needs.push({ moment, throws: isLexical && !(source.options.format === "commonjs" && isMember) });
  }
  machine.run.lastRead = kind;
  return valueIn(machine, cell);
}

export function readImport(machine: Machine, site: Site, name: string, { request, imported }: Imported): Value {
  const { sources } = machine;
  const isKept = sources
    .factsOf(site.file, request)
    .some(({ runtime_names }) => runtime_names.includes(imported === "=" ? "*" : imported));
  if (!isKept) return unknown;
  const isRequired = sources.get(site.file)?.options.format === "commonjs";
  const needs = isRequired ? [{ moment: loadedAt(machine, site.file, request), throws: true }] : [];
  const target = sources.targetOf(site.file, request);
  const value = target === undefined ? unknown : readExport(machine, site.file, target, imported, needs);
  noteRead(machine, site, name, needs);
  return value;
}

/** Adds to `needs` all that must have happened for `file` to offer a name. */
export function readExport(machine: Machine, by: string, file: string, name: string, needs: Need[]): Value {
  const route = machine.sources.route(file, name);
  const module = route && moduleOf(machine, route.file);
  if (!route || !module) return unknown;
  needs.push(...needsOf(machine, route));
  const cell = route.local === undefined ? undefined : module.scope.cells.get(route.local);
  if (cell) return readTopLevel(machine, cell, by, needs, true);
  if (!module.source.links.assignsExports) return [module.namespace];
  machine.force(route.file);
  const whole = module.assigned.value ?? unknown;
  const marked = whole.some((atom) => isObject(atom) && atom.members.has("__esModule"));
  if (route.name === "*" || route.name === "=" || (route.name === "default" && !marked)) return whole;
  return join(
    ...whole.map((atom) => {
      const member = isObject(atom) ? memberCell(machine, atom, route.name) : undefined;
      if (member?.moment) needs.push({ moment: member.moment, throws: false });
      return member && !member.get ? valueIn(machine, member) : unknown;
    }),
  );
}

/** In CommonJS, a re-export works once its statement has run, and `export *` copies only the names that exist by then. */
export function needsOf(machine: Machine, { hops }: Route): Need[] {
  const isRequired = (file: string): boolean => machine.sources.get(file)?.options.format === "commonjs";
  return hops.flatMap(({ file, request, star }, position): Need[] => {
    if (!isRequired(file)) return [];
    const moment = loadedAt(machine, file, request);
    const next = hops[position + 1];
    const copied = star && next?.star && isRequired(next.file);
    return [
      { moment, throws: false },
      ...(copied ? [{ moment: loadedAt(machine, next.file, next.request), throws: false, copiedAt: moment }] : []),
    ];
  });
}

/** An own member. Where a file may yet add it, it gets a cell that waits for that. */
export function memberCell(machine: Machine, object: ObjectValue, key: string): Cell | undefined {
  if (object.early) machine.force(object.maker);
  const isPending = object.early && !object.closure && object.maker !== machine.run.file;
  if (isPending && !object.members.has(key))
    object.members.set(key, { value: undefined, maker: object.maker, moment: { file: object.maker } });
  return object.members.get(key);
}
