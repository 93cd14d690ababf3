import type { Code, Name } from "../lowering/code.ts";
import { type Machine, noteRead } from "./machine.ts";
import { store } from "./members.ts";
import { loadedAt, moduleOf, readExport, readImport, readTopLevel, valueIn } from "./modules.ts";
import type { Need } from "./steps.ts";
import { type Cell, type Scope, unknown, type Value } from "./values.ts";

export function readName(machine: Machine, { name, at }: Name, scope: Scope): Value {
  const site = { file: scope.file, at };
  const cell = scopeOf(scope, name)?.cells.get(name);
  if (!cell) {
    const imported = moduleOf(machine, scope.file)?.source.links.imports.get(name);
    return imported ? readImport(machine, site, name, imported) : unknown;
  }
  if (!cell.kind) return valueIn(machine, cell);
  const needs: Need[] = [];
  const value = readTopLevel(machine, cell, scope.file, needs, false);
  noteRead(machine, site, name, needs);
  return value;
}

export function writeName(machine: Machine, { name, at }: Name, value: Value, scope: Scope): void {
  const cell = scopeOf(scope, name)?.cells.get(name);
  if (!cell) return;
  const needs: Need[] = [];
  if (cell.kind) readTopLevel(machine, cell, scope.file, needs, false);
  noteRead(
    machine,
    { file: scope.file, at },
    name,
    needs.filter(({ throws }) => throws),
  );
  if (cell.kind === "var" && machine.run.frame.depth === 0) stamp(machine, cell);
  store(machine, cell, value);
}

export function declareName(
  machine: Machine,
  { name, outer }: Code & { kind: "declare" },
  value: Value,
  scope: Scope,
): void {
  const nearest = scopeOf(scope, name);
  const cell = (outer ? scopeOf(nearest?.parent, name) : nearest)?.cells.get(name);
  if (!cell) return;
  stamp(machine, cell);
  if (cell.value) store(machine, cell, value);
  else cell.value = value;
}

/** An import statement, or a call of `require`. */
export function load(machine: Machine, { request, discarded }: Code & { kind: "load" }, { file }: Scope): Value {
  const { sources, run } = machine;
  const target = sources.targetOf(file, request);
  if (target !== undefined) run.steps.push({ kind: "load", file: target });
  if (file === run.file) loadedAt(machine, file, request).step ??= run.steps.length;
  return target === undefined || discarded ? unknown : readExport(machine, file, target, "=", []);
}

function stamp({ run }: Machine, { moment }: Cell): void {
  if (moment?.file === run.file) moment.step ??= run.steps.length;
}

function scopeOf(innermost: Scope | undefined, name: string): Scope | undefined {
  let scope = innermost;
  while (scope && !scope.cells.has(name)) scope = scope.parent;
  return scope;
}
