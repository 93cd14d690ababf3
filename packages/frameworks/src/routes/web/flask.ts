import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import { innermost, methodsOf, nothing, textOf, unknown, type Value } from "../trace/value.ts";
import { argument, type Call, verbs, type WebFramework } from "../web-framework.ts";
import { handlersOfView } from "./class-views.ts";

export const flask: WebFramework = {
  name: "flask",
  rules: { syntax: "angles", takes: "specific", joins: "kept", lastSlash: "redirected" },
  traced: {
    imports: /^flask(?:_restful)?(?:\.|$)/,
    signs:
      /\b(?:Flask|Blueprint|Api)\b|\.(?:route|add_url_rule|add_resource|register_blueprint)\(|@[\w.]+\.(?:get|post|put|patch|delete)\(/,
  },
  types: [
    [/^flask\.Flask$/, "app"],
    [/^flask\.Blueprint$/, "part"],
  ],
  call(call, tracer) {
    if (/^flask\.(?:app\.)?Flask$/.test(call.name))
      return withStaticFiles(new Router(flask, "app", tracer), call, 1, "static");
    const isApi = call.name === "flask_restful.Api";
    if (!isApi && !/^flask\.(?:blueprints\.)?Blueprint$/.test(call.name)) return undefined;
    const router = new Router(flask, "part", tracer);
    router.prefix = textOf(isApi ? argument(call, "prefix", 1) : argument(call, "url_prefix", 5));
    const app = isApi ? argument(call, "app", 0) : undefined;
    if (app?.kind === "router") app.mount("", router);
    return isApi ? router : withStaticFiles(router, call, 3);
  },
  async method(router, call, tracer) {
    const { name, args, place } = call;
    const [first = unknown] = args;
    if (name === "route" || verbs.includes(name)) {
      const methods = name === "route" ? methodsOf(argument(call, "methods"), ["get"]) : [name];
      return {
        kind: "decorator",
        apply: (view, below) => void router.route(methods, textOf(argument(call, "rule", 0)), view, place, below),
      };
    }
    if (name === "add_url_rule")
      await addView(
        router,
        textOf(argument(call, "rule", 0)),
        argument(call, "view_func", 2) ?? endpointOf(router, call),
        call,
        tracer,
      );
    else if (name === "add_resource")
      for (const rule of args.slice(1)) await addView(router, textOf(rule), first, call, tracer);
    else if (name === "before_request") router.useForAll(args);
    else if (name === "init_app" && first.kind === "router") first.mount("", router);
    else if (name === "register_blueprint") {
      const prefix = argument(call, "url_prefix");
      if (first.kind === "router") router.mount(textOf(prefix), first, [], prefix !== undefined);
      else router.include(textOf(prefix), first, place);
    } else return undefined;
    return nothing;
  },
};

/** Flask adds this route by itself, under the folder's name unless it is given a path. */
function withStaticFiles(router: Router, call: Call, pathPosition: number, usualFolder?: string): Router {
  const given = call.named.get("static_folder") ?? call.args[2];
  const folder = given ? textOf(given) : usualFolder;
  if (folder === undefined || given?.kind === "nothing") return router;
  const path = argument(call, "static_url_path", pathPosition);
  const prefix = path ? textOf(path) : `/${/[^/]*(?=\/*$)/.exec(folder)?.[0]}`;
  return router.route(["get"], `${prefix.replace(/\/+$/, "")}/<path:filename>`, unknown, call.place);
}

async function addView(router: Router, rule: string, view: Value, call: Call, tracer: Tracer): Promise<void> {
  const type = innermost(view);
  const given = methodsOf(argument(call, "methods"), []).map((method) => method.toLowerCase());
  const handlers =
    type.kind === "class" ? (await handlersOfView(type, tracer)).filter(([method]) => method !== "all") : [];
  if (handlers.length === 0) router.route(given.length > 0 ? given : ["get"], rule, view, call.place);
  for (const [method, handler] of handlers)
    if (given.length === 0 || given.includes(method)) router.route([method], rule, handler, call.place);
}

/** A rule without a view takes the one that has its endpoint's name. */
function endpointOf(
  router: Router,
  call: Call,
  name = textOf(argument(call, "endpoint", 1))
    .split(".")
    .at(-1),
  depth = 0,
): Value {
  for (const entry of router.entries) {
    if (entry.kind === "route" && entry.handler.kind === "function" && entry.handler.term.name === name)
      return entry.handler;
    const inner = entry.kind === "mount" && depth < 3 ? endpointOf(entry.router, call, name, depth + 1) : unknown;
    if (inner !== unknown) return inner;
  }
  return unknown;
}
