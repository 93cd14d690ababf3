import type { Expression, Name, Use } from "../syntax/expression.ts";
import { bindingsOfCall, bindingsOfType, ownArguments, substitute } from "./generics.ts";
import { Members } from "./members.ts";
import { Memo } from "./memo.ts";
import type { CreateRules, Rules, Sources } from "./rules.ts";
import type { Declared, Unit } from "./unit.ts";
import {
  distinct,
  expand,
  instancesOf,
  isFunction,
  isType,
  type Named,
  named,
  unknown,
  type Value,
  type Values,
} from "./value.ts";

/** Finds what names mean and what types expressions have, from declarations alone. It serves one state of a family. */
export class Resolver {
  readonly sources: Sources;
  readonly memo = new Memo();
  readonly members: Members;
  readonly rules: Rules;

  constructor(sources: Sources, createRules: CreateRules) {
    this.sources = sources;
    this.members = new Members(this);
    this.rules = createRules(sources, this);
    this.members.attach();
  }

  /** Of one of the family's files. */
  unitOf(file: string): Unit {
    return this.sources.units.get(file) as Unit;
  }

  /** The declarations that a use names, with imports followed. */
  bind(use: Use, unit: Unit): Values {
    return this.memo.get(use, unknown, () => {
      const found =
        use.kind === "name"
          ? this.lookUp(use, unit)
          : expand(this.evaluate(use.of, unit), (receiver) => this.member(receiver, use, unit) ?? unknown);
      return found?.length ? distinct(this.rules.narrow?.(found, use, unit) ?? found) : unknown;
    });
  }

  lookUp(name: Name, unit: Unit): Values | undefined {
    for (let scope: number | undefined = name.scope; scope !== undefined; scope = unit.scopes[scope]?.parent) {
      const found = this.rules.inScope(name, scope, unit);
      if (found) return found;
    }
    return undefined;
  }

  /** Block scoping: the last of a scope's names that is bound before the use, or else those bound in all of it. */
  lexical(use: Use, scope: number, unit: Unit): Values | undefined {
    const namesakes = unit.named(scope, use.name);
    if (namesakes.length === 0) return undefined;
    const all = namesakes.filter(({ space }) => !space || !use.space || space === use.space);
    const latest = all.findLast(({ from }) => from !== undefined && from <= use.at);
    const found = this.follow(latest ? [latest] : all.filter(({ from }) => from === undefined), use);
    return found.length > 0 ? found : undefined;
  }

  /** Declarations as values, each import as what it binds. */
  follow(declarations: readonly Declared[], use?: Use): Values {
    return expand(declarations, (declaration) => {
      const { unit, entry, id } = declaration;
      const imported = entry === undefined ? undefined : unit.imports[entry];
      if (!imported) return named([declaration]);
      const key = use?.space ? `import ${use.space} ${id} ${unit.file}` : imported;
      return this.memo.get(key, unknown, () => this.rules.imported(imported, unit, use));
    });
  }

  member(receiver: Value, use: Use, unit: Unit): Values | undefined {
    if (receiver.kind === "module") return this.rules.inModule(receiver.id, use, unit);
    return this.rules.member?.(receiver, use, unit) ?? this.members.of(receiver, use);
  }

  evaluate(expression: Expression, unit: Unit): Values {
    switch (expression.kind) {
      case "name":
      case "member":
        return distinct(expand(this.bind(expression, unit), (value) => this.read(value)));
      case "call":
        return this.memo.get(expression, unknown, () =>
          distinct(
            expand(this.#callees(expression.callee, unit), (callee) => this.call(callee, expression.args, unit)),
          ),
        );
      case "instance":
        return this.typeOf(expression.type, unit);
      case "apply":
        return this.#apply(expression.of, this.#typesOf(expression.args, unit), unit);
      case "builtin":
        return [{ kind: "external", name: expression.name, args: this.#typesOf(expression.args, unit) }];
      case "either":
        return distinct(expand(expression.options, (option) => this.evaluate(option, unit)));
      case "self":
        return this.#self(expression.scope, unit);
      case "super":
        return instancesOf(this.#self(expression.scope, unit)).map((value) => ({ ...value, above: true }));
      case "operation": {
        const operands = expression.operands.map((operand) => this.evaluate(operand, unit));
        return distinct(this.rules.operate(expression.operator, operands, unit));
      }
      default:
        return unknown;
    }
  }

  /** The values of a type. */
  typeOf(type: Expression, unit: Unit): Values {
    if (type.kind === "meta") return this.evaluate(type.of, unit);
    if (type.kind === "either") return distinct(expand(type.options, (option) => this.typeOf(option, unit)));
    return instancesOf(this.evaluate(type, unit));
  }

  /** What a variable, a property or an alias holds. Anything else is itself. */
  read(value: Value): Values {
    // A field of a library's object may hold one of the repository's.
    if (value.kind === "external" && value.receiver?.kind === "external" && value.receiver.instance) return unknown;
    if (value.kind !== "declared" || isType(value.declaration) || isFunction(value.declaration)) return [value];
    const { declaration } = value;
    const { type, value: given, unit } = declaration;
    if (declaration.kind === "namespace") return [value];
    const held = this.memo.get(declaration, unknown, () => {
      if (type) return this.typeOf(type, unit);
      return given ? this.evaluate(given, unit) : unknown;
    });
    return value.holder ? substitute(held, bindingsOfType(this, value), value) : held;
  }

  call(callee: Value, args: readonly Expression[], unit: Unit): Values {
    const special = this.rules.call?.(callee, args, unit);
    if (special) return special;
    if (callee.kind !== "declared") return unknown;
    const { declaration } = callee;
    if (isType(declaration)) return instancesOf([callee]);
    if (!declaration.type) return unknown;
    return substitute(
      this.typeOf(declaration.type, declaration.unit),
      bindingsOfCall(this, callee, args, unit),
      callee,
    );
  }

  #typesOf(types: readonly Expression[], unit: Unit): Values[] {
    return types.map((type) => this.typeOf(type, unit));
  }

  /** A library's method stays as it is named, so that the rules can tell what it returns. */
  #callees(callee: Expression, unit: Unit): Values {
    if (callee.kind !== "member") return this.evaluate(callee, unit);
    return expand(this.bind(callee, unit), (value) => (value.kind === "external" ? [value] : this.read(value)));
  }

  #apply(generic: Expression, args: readonly Values[], unit: Unit): Values {
    const isUse = generic.kind === "name" || generic.kind === "member";
    return expand(isUse ? this.bind(generic, unit) : this.evaluate(generic, unit), (value): Values => {
      if (value.kind === "external") return [{ ...value, args }];
      if (value.kind !== "declared") return unknown;
      if (isType(value.declaration) || isFunction(value.declaration)) return [{ ...value, args }];
      const alias: Named = { ...value, holder: { kind: "instance", type: value.declaration, args } };
      return this.read(alias);
    });
  }

  #self(scope: number, unit: Unit): Values {
    const type = unit.around(scope, (_, { kind }) => kind === "type");
    if (!type) return unknown;
    if (type.kind !== "attachment")
      return [{ kind: "declared", declaration: type, args: ownArguments(this, type), self: true }];
    return type.type ? this.evaluate(type.type, unit) : unknown;
  }
}
