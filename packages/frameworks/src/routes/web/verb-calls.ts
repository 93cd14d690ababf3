// What Express, Koa and Hono share: `router.get(path, ...handlers)` and `router.use(path, ...handlers)`.

import { unknownPart } from "../paths.ts";
import type { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import { itemsOf, textsOf, type Value } from "../trace/value.ts";
import { type Call, verbs } from "../web-framework.ts";

export const verbSigns = /\bRouter\b|\.(?:get|post|put|patch|delete|head|options|all|use|route|on)\s*[(<]|\]\(/;

/** The HTTP method that a router's method stands for. A computed name is an unknown one. */
export function verbOf(name: string): string | undefined {
  if (name === "del") return "delete";
  return name === "all" || name === unknownPart || verbs.includes(name) ? name : undefined;
}

export function addRoute(
  router: Router,
  methods: readonly string[],
  args: readonly Value[],
  { place }: Call,
): Router | undefined {
  const [first] = args;
  const isImplied = router.impliedPath !== undefined && (args.length === 1 || !isPath(first));
  const code = itemsOf(args.slice(isImplied ? 0 : 1));
  const handler = code.pop();
  if (!handler) return undefined;
  for (const path of isImplied ? [router.impliedPath ?? ""] : textsOf(first))
    router.route(methods, path, handler, place, code);
  return router;
}

export function addUse(router: Router, { args, place }: Call, tracer: Tracer): Router {
  const hasPath = args.length > 1 && isPath(args[0]);
  const code = itemsOf(args.slice(hasPath ? 1 : 0));
  for (const path of hasPath ? textsOf(args[0]) : [""]) {
    for (const one of code) {
      if (one.kind === "router") router.mount(path, one);
      else router.use([one], path);
    }
  }
  const last = code.at(-1);
  if (hasPath && last?.kind === "unknown" && !last.origin && !last.args)
    tracer.noteGap(place, "mounts something that RIE cannot follow");
  return router;
}

const readsSetting = /^process\.|\.get(?:OrThrow)?(?:\(\))?$|(?:prefix|path|base|url|root)(?:\(\))?$/i;

/** A value that cannot be read is taken for a path unless a call made it, as calls make middleware. Then its name decides. */
function isPath(value: Value | undefined): boolean {
  const [first] = itemsOf(value);
  if (first?.kind !== "library" && first?.kind !== "unknown") return first?.kind === "text";
  if (first.kind === "unknown" && !first.args) return true;
  return [first.name, first.origin?.key].some((name) => readsSetting.test(name ?? ""));
}
