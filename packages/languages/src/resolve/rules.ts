import type { FileRole, ImportTarget, UseStatus } from "@rie/model";
import type { Expression, Name, Use } from "../syntax/expression.ts";
import type { Import } from "../syntax/parsed-file.ts";
import type { Faults } from "./faults.ts";
import type { Resolver } from "./resolver.ts";
import type { Declared, Unit } from "./unit.ts";
import type { Instance, Value, Values } from "./value.ts";

/** A family's files. When a file comes or goes, or a manifest or a shape changes, all are resolved anew. */
export interface Sources {
  /** By path, sorted. */
  readonly units: ReadonlyMap<string, Unit>;
  /** The texts of the family's manifests, by path. */
  readonly manifests: ReadonlyMap<string, string>;
  /** The name of the repository's own folder. */
  readonly rootName: string;
}

/** The resolver is for the hooks. It cannot answer before this function has returned. */
export type CreateRules = (sources: Sources, resolver: Resolver) => Rules;

/**
 * What a family of languages decides for itself. A hook that returns nothing has found nothing, or where it is
 * optional, leaves the matter to the resolver. Hooks may depend on outlines and manifests only, and keep what they
 * learn from the resolver only in `resolver.memo`, or a refreshed index would differ from a fresh one.
 */
export interface Rules {
  /** What a name means in one scope. Scopes are tried from the inside out, so the file's has the last word. */
  inScope(name: Name, scope: number, unit: Unit): Values | undefined;
  inModule(id: string, use: Use, unit: Unit): Values | undefined;
  /** What an import binds. `use` is the name that asks, where languages keep spaces of names apart. */
  imported(entry: Import, unit: Unit, use?: Use): Values;
  /** Where an import leads: the ends of its edges, a package, or nowhere. */
  targetsOf(entry: Import, unit: Unit): readonly ImportTarget[];
  /** The result of an `operation` of the language's reader. */
  operate(operator: string, operands: readonly Values[], unit: Unit): Values;
  roleOf(unit: Unit): FileRole | undefined;

  /** Whether no build compiles a file, whatever its options. */
  isInNoBuild?(unit: Unit): boolean;
  /** Where names are matched and not resolved: all the symbols that a use may mean. */
  namesakesOf?(use: Use, unit: Unit): readonly Declared[];
  /** Where using a name needs no import: whether a resolved use makes an edge to the file that declares it. */
  makesEdge?(use: Use, target: Declared, unit: Unit): boolean;
  /** Where a qualified name is an import in itself: the files that it is taken from. */
  reaches?(use: Use, unit: Unit): readonly string[];
  /** For extensions, overloads from several ancestors, and types that forward to another. */
  member?(receiver: Value, use: Use, unit: Unit): Values | undefined;
  /** Chooses among all that a use may mean, as among overloads. It also sees candidates by name, and constructors. */
  narrow?(found: Values, use: Use, unit: Unit): Values;
  /** Where syntax leaves a use's role open, or one name stands for another: the use and its meaning as they are stored. */
  restate?(use: Use, bound: Values): readonly [Use, Values] | undefined;
  /** The result of a call, as of a library's function or a method of a container. */
  call?(callee: Value, args: readonly Expression[], unit: Unit): Values | undefined;
  /** The types whose members a type has, itself first. Members at one level hide those of later ones. */
  ancestry?(type: Instance): readonly Values[];
  /** The constructors that creating a type may run. By default, its own. */
  constructorsOf?(type: Declared): Values;
  /** What a call runs without naming it, given what its name means. */
  runs?(bound: Values, use: Use, unit: Unit): Values;
  /** Whether calling a variable calls the functions that it holds. For rules that see every assignment to one. */
  readonly followsVariables?: boolean;
  /** The interfaces that a type implements without saying so. */
  impliedBases?(type: Declared): readonly Declared[];
  /** Those that it may implement, where a part of either cannot be seen. */
  possibleBases?(type: Declared): readonly Declared[];
  /** What a symbol takes the place of without being a subtype's member of the same name. */
  counterpartsOf?(symbol: Declared): readonly Declared[];
  /** Whether a member takes the place of a base's member with its name. By default it does. */
  overrides?(member: Declared, base: Declared): boolean;
  readonly statuses?: Statuses;
  readonly faults: Faults;
}

/** Corrects the status that a use's values suggest, where the language has more to say on whether it is valid. */
export interface Statuses {
  ofImport(entry: Import, status: UseStatus, targets: readonly ImportTarget[], unit: Unit): UseStatus;
  /** `holders` are what a member is taken from. */
  ofUse(use: Use, status: UseStatus, found: { bound: Values; holders: Values; unit: Unit }): UseStatus;
  /** For a member that needs a supertype to declare it. */
  ofOverride?(member: Declared): UseStatus | undefined;
  wildcards?(unit: Unit): string;
}
