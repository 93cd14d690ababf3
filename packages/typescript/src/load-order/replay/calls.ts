import type { Call } from "../lowering/code.ts";
import { callBuiltIn, constructBuiltIn } from "./built-ins.ts";
import { addItems } from "./lists.ts";
import { type Frame, type Machine, maybe, newObject } from "./machine.ts";
import { readMember } from "./members.ts";
import type { Site } from "./steps.ts";
import {
  absent,
  type Cell,
  isCallable,
  isObject,
  join,
  keyOf,
  type ObjectValue,
  opaque,
  type Scope,
  unknown,
  type Value,
} from "./values.ts";

const deepestCall = 50;

/** A function is followed this often with the same arguments, and this deep into itself. */
const mostRepeats = 2;

export function evaluateCall(machine: Machine, code: Call, scope: Scope): Value {
  const { callee: target, how } = code;
  const site = { file: scope.file, at: code.at };
  const object = target.kind === "member" ? machine.evaluate(target.object, scope) : absent;
  const key = target.kind === "member" ? keyOf(machine.evaluate(target.key, scope)) : undefined;
  const callee =
    target.kind === "member"
      ? readMember(machine, object, key, { ...site, at: target.at })
      : machine.evaluate(target, scope);
  if (how === "optional" && callee.every((atom) => (atom ?? null) === null)) return absent;
  const [args] = machine.evaluate(code.args, scope);
  if (machine.run.frame.leaving || !isObject(args)) return unknown;
  if (!callee.some(isCallable)) {
    const named = target.kind === "member" ? target.object : target;
    const global =
      named.kind === "name" && (target.kind === "member" ? object : callee).includes(opaque) ? named.name : "";
    const result =
      how === "new"
        ? constructBuiltIn(machine, global, args, site)
        : callBuiltIn(machine, global, object, key, args, site);
    if (!result && args.items?.some((item) => item.some(isCallable))) machine.run.handed.add(`${site.file} ${site.at}`);
    return result ?? unknown;
  }
  if (how !== "new")
    return invoke(machine, callee, code.receiver ? machine.evaluate(code.receiver, scope) : object, args, site);
  const instance = newObject(machine, { parent: readMember(machine, callee, "prototype", site) });
  const returned = invoke(machine, callee, [instance], args, site).filter(isObject);
  return returned.length > 0 ? returned : [instance];
}

export function invoke(machine: Machine, callee: Value, receiver: Value, args: ObjectValue, site?: Site): Value {
  const call = (instance: ObjectValue): Value =>
    instance.native?.(receiver, args) ?? enter(machine, instance, receiver, args, site);
  return join(
    ...callee.map((atom) => (isCallable(atom) ? maybe(machine, () => call(atom), callee.length > 1) : unknown)),
  );
}

function enter(
  machine: Machine,
  callee: ObjectValue,
  receiver: Value,
  args: ObjectValue,
  site: Site | undefined,
): Value {
  const { code, scope } = callee.closure as NonNullable<ObjectValue["closure"]>;
  const cell = (value: Value): Cell => ({ value, maker: machine.run.file });
  const cells = new Map([["%arguments", cell([args])]]);
  if (!code.arrow) cells.set("this", cell(receiver)).set("arguments", cell([args]));
  const follow = (): Value => followBody(machine, callee, { file: scope.file, cells, parent: scope }, site);
  if (code.generator) {
    const generator = newObject(machine, { items: [], exact: false });
    const emit = (_: Value, { items = [] }: ObjectValue): Value => {
      addItems(generator, items, false);
      return unknown;
    };
    cells.set("%yield", cell([newObject(machine, { native: emit })]));
    generator.resume = () => {
      generator.resume = undefined;
      follow();
    };
    return [generator];
  }
  const { results, frame } = machine.run;
  const ids = [[callee, frame.unsure], receiver, ...(args.items ?? [])].map((value) =>
    value.map((atom) => (isObject(atom) ? `#${atom.id}` : String(atom))),
  );
  const key = ids.join(";");
  const earlier = results.get(key) ?? [];
  if (earlier.length >= mostRepeats) return join(unknown, ...earlier);
  const result = follow();
  results.set(key, [...earlier, result]);
  return code.async && !machine.run.awaiting ? unknown : result;
}

function followBody(machine: Machine, callee: ObjectValue, scope: Scope, site: Site | undefined): Value {
  const { run } = machine;
  const caller = run.frame;
  let repeats = 0;
  for (let frame: Frame | undefined = caller; frame; frame = frame.caller) if (frame.callee === callee) repeats++;
  if (repeats >= mostRepeats) return unknown;
  if (run.fuel <= 0 || caller.depth >= deepestCall) {
    run.partial = true;
    return unknown;
  }
  const frame: Frame = { caller, callee, site, depth: caller.depth + 1, unsure: caller.unsure, result: [] };
  run.frame = frame;
  machine.evaluate((callee.closure as NonNullable<ObjectValue["closure"]>).code.body(), scope);
  run.frame = caller;
  return frame.leaving ? frame.result : join(frame.result, absent);
}
