import type { FunctionTerm } from "@rie/model";
import { type PathRules, unknownPart } from "./paths.ts";
import type { Tracer } from "./trace/tracer.ts";
import { innermost, type Place, unknownArgument, type Value } from "./trace/value.ts";
import type { WebFramework } from "./web-framework.ts";

/** Unmounted, an `app` serves its routes as they are, and a `part` under an unknown prefix. `either` can be both. */
export type Role = "app" | "part" | "either";

export type Entry = RouteEntry | MountEntry | UseEntry;

interface Common {
  readonly path: string;
  middleware: readonly Value[];
  /** The function whose trial run added it. */
  readonly trial: FunctionTerm | undefined;
}

export interface RouteEntry extends Common {
  readonly kind: "route";
  readonly methods: readonly string[];
  readonly handler: Value;
  readonly place: Place;
}

interface MountEntry extends Common {
  readonly kind: "mount";
  readonly router: Router;
  /** The path stands in place of the router's own prefix. */
  readonly replacesPrefix: boolean;
}

/** Middleware for the entries after it, under a path. */
interface UseEntry extends Common {
  readonly kind: "use";
}

/** An application, a router, a group or a blueprint. */
export class Router {
  readonly kind = "router";
  readonly framework: WebFramework;
  readonly role: Role;
  readonly trial: FunctionTerm | undefined;
  readonly entries: Entry[] = [];
  rules: PathRules;
  prefix = "";
  /** The path of a call that gives none, as in `app.route("/a").get(handler)`. */
  impliedPath: string | undefined;
  /** Whether something is mounted on it that could not be traced. */
  hasGap = false;
  readonly #tracer: Tracer;

  constructor(framework: WebFramework, role: Role, tracer: Tracer) {
    this.framework = framework;
    this.rules = framework.rules;
    this.role = role;
    this.trial = tracer.trial;
    this.#tracer = tracer;
    tracer.routers.push(this);
  }

  route(
    methods: readonly string[],
    path: string,
    handler: Value,
    place: Place,
    middleware: readonly Value[] = [],
  ): this {
    for (const code of [handler, ...middleware]) this.#tracer.noteHandler(code);
    const upper = methods.map((method) => method.toUpperCase());
    return this.#add({ kind: "route", methods: upper, path, handler, place, middleware, trial: this.#tracer.trial });
  }

  mount(path: string, router: Router, middleware: readonly Value[] = [], replacesPrefix = false): this {
    return this.#add({ kind: "mount", path, router, middleware, replacesPrefix, trial: this.#tracer.trial });
  }

  /** Mounts what should be a router. Anything else serves paths below it that cannot be told. */
  include(path: string, value: Value, place: Place, middleware: readonly Value[] = []): this {
    const inner = innermost(value);
    if (inner.kind === "router") return this.mount(path, inner, middleware);
    // No code of the product was seen to give it one.
    if (inner === unknownArgument) return this;
    if (inner.kind === "unknown") this.hasGap = true;
    const slash = path.endsWith("/") || this.rules.joins === "plain" ? "" : "/";
    return this.route(["ALL"], `${path}${slash}${unknownPart}`, value, place, middleware);
  }

  /** A new router under a path. */
  group(path: string, middleware: readonly Value[] = []): Router {
    const group = new Router(this.framework, "part", this.#tracer);
    group.rules = this.rules;
    this.mount(path, group, middleware);
    return group;
  }

  /** For the routes that are added later. */
  use(middleware: readonly Value[], path = ""): this {
    for (const code of middleware) this.#tracer.noteHandler(code);
    return this.#add({ kind: "use", path, middleware, trial: this.#tracer.trial });
  }

  /** For all routes, whenever they are added. */
  useForAll(middleware: readonly Value[]): this {
    this.use(middleware);
    const entry = this.entries.pop() as Entry;
    const first = this.entries.findIndex(({ kind }) => kind !== "use");
    this.entries.splice(first < 0 ? this.entries.length : first, 0, entry);
    return this;
  }

  #add(entry: Entry): this {
    this.entries.push(entry);
    this.#tracer.additions++;
    return this;
  }
}
