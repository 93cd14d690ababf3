import type { PathRules } from "./paths.ts";
import type { RouteFacts } from "./route.ts";
import type { Role, Router } from "./router.ts";
import type { Tracer } from "./trace/tracer.ts";
import type { Place, Value } from "./trace/value.ts";

/** What one framework's functions do to its routers. A hook that gives nothing leaves the call to the tracer. */
export interface WebFramework {
  readonly name: string;
  readonly rules: PathRules;
  /** The specifiers of its modules, and what the text of a file holds that builds routes with them. */
  readonly traced?: { readonly imports: RegExp; readonly signs: RegExp };
  /** The files that use it by its full name, with no import. */
  usersIn?(facts: RouteFacts): readonly string[];
  /** By their dotted names, the types of its routers, for a value that only a declaration tells of. */
  readonly types?: readonly (readonly [name: RegExp, role: Role])[];
  /** The members of a router that stand for it. */
  readonly selves?: readonly string[];
  /** A call of anything that is neither the repository's code nor a router's method. */
  call?(call: Call, tracer: Tracer): Outcome;
  method?(router: Router, call: Call, tracer: Tracer): Outcome;
  /** Runs once all code has been traced, for the routes that declarations or the places of files give. */
  finish?(tracer: Tracer): Promise<void>;
}

type Outcome = Value | undefined | Promise<Value | undefined>;

export interface Call {
  /** The dotted name of a library's function, or that of a router's method. An unknown value's method is `.name`. */
  readonly name: string;
  readonly args: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  readonly place: Place;
}

export const verbs: readonly string[] = [
  "get",
  "post",
  "put",
  "patch",
  "delete",
  "head",
  "options",
  "trace",
  "connect",
];

/** An argument by its name, or else by its position. */
export function argument(
  { args, named }: Pick<Call, "args" | "named">,
  name: string,
  position = -1,
): Value | undefined {
  const value = named.get(name) ?? args[position];
  return value?.kind === "nothing" ? undefined : value;
}
