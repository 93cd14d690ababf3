import type { Code } from "../lowering/code.ts";
import { evaluateCall } from "./calls.ts";
import { bounded, forItems, itemsOf } from "./lists.ts";
import { type Machine, maybe, newList, newObject } from "./machine.ts";
import { defineMember, readMember, writeMember } from "./members.ts";
import { declareName, load, readName, writeName } from "./names.ts";
import {
  absent,
  type Cell,
  isObject,
  join,
  keyOf,
  opaque,
  operate,
  type Scope,
  truthOf,
  unknown,
  type Value,
} from "./values.ts";

export function evaluate(machine: Machine, code: Code, scope: Scope): Value {
  const { run } = machine;
  const { frame } = run;
  if (frame.leaving) return unknown;
  run.fuel--;
  switch (code.kind) {
    case "literal":
      return [code.value];
    case "opaque":
      for (const part of code.parts) evaluate(machine, part, scope);
      return unknown;
    case "operator":
      return operate(code.operator, evaluate(machine, code.left, scope), evaluate(machine, code.right, scope));
    case "name":
      return readName(machine, code, scope);
    case "member": {
      const object = evaluate(machine, code.object, scope);
      const key = keyOf(evaluate(machine, code.key, scope));
      return frame.leaving ? unknown : readMember(machine, object, key, { file: scope.file, at: code.at });
    }
    case "assign":
      return assign(machine, code, scope);
    case "declare":
      declareName(machine, code, evaluate(machine, code.value, scope), scope);
      return absent;
    case "object":
      return [newObject(machine)];
    case "define": {
      const [object, key, value] = [code.object, code.key, code.value].map((part) => evaluate(machine, part, scope));
      const site = { file: scope.file, at: "at" in code.value ? code.value.at : -1 };
      defineMember(machine, code.as, object as Value, keyOf(key as Value), value as Value, site);
      return absent;
    }
    case "list": {
      const parts = code.items.map(({ value, spread }) => {
        const item = evaluate(machine, value, scope);
        return spread ? itemsOf(machine, item) : { items: [item], exact: true };
      });
      const items = parts.flatMap((part) => part.items);
      const exact = parts.every((part) => part.exact);
      return [newObject(machine, exact && items.length === parts.length ? { items, exact } : bounded(items, exact))];
    }
    case "rest": {
      const { items, exact } = itemsOf(machine, evaluate(machine, code.of, scope));
      return [newList(machine, exact ? items.slice(code.from) : items, exact)];
    }
    case "block": {
      const cells = code.names.map((name): [string, Cell] => [name, { value: undefined, maker: run.file }]);
      const inner = cells.length > 0 ? { file: scope.file, cells: new Map(cells), parent: scope } : scope;
      let value = absent;
      for (const part of code.body) value = evaluate(machine, part, inner);
      return value;
    }
    case "with":
      return evaluate(machine, code.body, scopeWith(machine, scope, code.name, evaluate(machine, code.value, scope)));
    case "if": {
      const truth = truthOf(evaluate(machine, code.test, scope));
      return truth === undefined
        ? either(machine, [code.yes, code.no], scope)
        : evaluate(machine, truth ? code.yes : code.no, scope);
    }
    case "each": {
      const source = evaluate(machine, code.of, scope);
      if (!frame.leaving)
        forItems(machine, source, (item) => evaluate(machine, code.body, scopeWith(machine, scope, "%item", item)));
      return absent;
    }
    case "leave":
      return leave(machine, code.how, evaluate(machine, code.value, scope));
    case "until":
      maybe(machine, () => evaluate(machine, code.body, scope), false);
      if (frame.leaving === code.how) frame.leaving = undefined;
      return absent;
    case "try":
      return attempt(machine, code, scope);
    case "await":
      return wait(machine, code.value, scope);
    case "function":
      return [newObject(machine, { closure: { code, scope } })];
    case "call":
      return evaluateCall(machine, code, scope);
    case "load":
      return load(machine, code, scope);
    case "during": {
      const { use } = run;
      if (frame.depth === 0) run.use = code.use;
      const value = evaluate(machine, code.code, scope);
      run.use = use;
      return value;
    }
    case "folded":
      return fold(machine, code, scope);
  }
}

function assign(machine: Machine, code: Code & { kind: "assign" }, scope: Scope): Value {
  const { target } = code;
  const object = target.kind === "member" ? evaluate(machine, target.object, scope) : unknown;
  const key = target.kind === "member" ? keyOf(evaluate(machine, target.key, scope)) : undefined;
  const value = evaluate(machine, code.value, scope);
  if (machine.run.frame.leaving) return unknown;
  if (target.kind === "name") writeName(machine, target, value, scope);
  else writeMember(machine, object, key, value, { file: scope.file, at: target.at });
  return value;
}

/** Code that the compiler may replace by a constant, or leave out, reads nothing then. */
function fold(machine: Machine, code: Code & { kind: "folded" }, scope: Scope): Value {
  const { run } = machine;
  const { length } = run.steps;
  run.lastRead = undefined;
  const value = evaluate(machine, code.code, scope);
  const isConstant =
    !hasCall(code.code) && (run.lastRead === "enum" || !value.some((atom) => atom === opaque || isObject(atom)));
  if (code.what === "type" ? run.lastRead !== "class" : isConstant) run.steps.length = length;
  return value;
}

/** Takes each way. Control leaves only if it does on all of them. */
function either(machine: Machine, ways: readonly Code[], scope: Scope): Value {
  const { frame } = machine.run;
  if (frame.leaving) return unknown;
  const ends = ways.map((way) => maybe(machine, () => ({ value: evaluate(machine, way, scope), how: frame.leaving })));
  const hows = ends.map(({ how }) => how);
  frame.leaving = hows.includes(undefined) ? undefined : (hows.find((how) => how !== "return") ?? "return");
  // A way that has left makes what follows uncertain.
  frame.unsure ||= hows.some(Boolean);
  return join(...ends.map(({ value }) => value));
}

function attempt(machine: Machine, { body, handler, last }: Code & { kind: "try" }, scope: Scope): Value {
  const { frame } = machine.run;
  evaluate(machine, body, scope);
  const { leaving, suspended } = frame;
  if (leaving && suspended) return absent;
  frame.leaving = undefined;
  if (handler) maybe(machine, () => evaluate(machine, handler, scope));
  evaluate(machine, last, scope);
  if (!handler) frame.leaving ??= leaving;
  return absent;
}

function leave({ run: { frame } }: Machine, how: "return" | "break" | "continue", value: Value): Value {
  // A throw in top-level code ends the program, whatever the order. The declarations after it still need their moments.
  if (frame.leaving || (how === "return" && frame.depth === 0)) return unknown;
  if (how === "return") frame.result = join(frame.result, value);
  frame.returned ||= how === "return";
  frame.leaving = how;
  return unknown;
}

/** A function goes on after `await` only when loading is over, unless top-level code waits for it. */
function wait(machine: Machine, code: Code, scope: Scope): Value {
  const { run } = machine;
  const { awaiting, frame } = run;
  run.awaiting ||= frame.depth === 0;
  const value = evaluate(machine, code, scope);
  if (run.awaiting) run.steps.push({ kind: "await" });
  else {
    leave(machine, "return", unknown);
    frame.suspended = true;
  }
  run.awaiting = awaiting;
  return value;
}

function scopeWith({ run }: Machine, parent: Scope, name: string, value: Value): Scope {
  return { file: parent.file, cells: new Map([[name, { value, maker: run.file, constant: true }]]), parent };
}

function hasCall(code: Code): boolean {
  if (code.kind === "operator") return hasCall(code.left) || hasCall(code.right);
  return code.kind === "opaque" ? code.parts.some(hasCall) : code.kind === "call";
}
