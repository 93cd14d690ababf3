import { Router } from "../router.ts";
import { innermost, methodsOf, textOf, unknown } from "../trace/value.ts";
import { type Call, verbs, type WebFramework } from "../web-framework.ts";

/** `get(a).post(b)` is a router too, whose routes have no path. */
export const axum: WebFramework = {
  name: "axum",
  rules: { syntax: "braces", takes: "specific", joins: "trimmed" },
  traced: { imports: /^axum\b/, signs: /\bRouter\b|\.(?:route|nest|merge)\(/ },
  usersIn: ({ files, graph, text }) =>
    files.some((file) => file.endsWith("Cargo.toml") && text(file)?.includes("axum"))
      ? graph.files.filter((file) => file.endsWith(".rs") && text(file)?.includes("axum::Router"))
      : [],
  call(call, tracer) {
    if (/^axum\.(?:routing\.)?Router\.(?:new|default)$/.test(call.name)) return new Router(axum, "either", tracer);
    const name = /^axum\.(?:\w+\.)*(\w+)$/.exec(call.name)?.[1] ?? "";
    return addsMethod(name) && !call.name.includes(".http.")
      ? addMethod(new Router(axum, "part", tracer), { ...call, name })
      : undefined;
  },
  method(router, call) {
    const { name, args, place } = call;
    const [first = unknown, second = unknown] = args;
    if (addsMethod(name)) return addMethod(router, call);
    switch (name) {
      case "route":
      case "route_service":
        return second.kind === "router"
          ? router.mount(textOf(first), second)
          : router.route(["ALL"], textOf(first), second, place);
      case "nest":
      case "nest_service":
        return router.include(textOf(first), second, place);
      case "merge":
        return router.include("", first, place);
      case "layer":
      case "route_layer":
        // A layer wraps only the routes that are there already.
        for (const entry of router.entries) entry.middleware = [innermost(first), ...entry.middleware];
        return router;
      default:
        return router;
    }
  },
};

function addsMethod(name: string): boolean {
  return takesFilter.test(name) || methodOf(name) !== undefined;
}

const takesFilter = /^on(?:_service)?$/;

function methodOf(name: string): string | undefined {
  const verb = name.replace(/_service$/, "");
  return verb === "any" ? "ALL" : verbs.find((one) => one === verb);
}

function addMethod(router: Router, { name, args, place }: Call): Router {
  if (takesFilter.test(name)) return router.route(methodsOf(args[0], []), "", args[1] ?? unknown, place);
  return router.route([methodOf(name) ?? "ALL"], "", args[0] ?? unknown, place);
}
