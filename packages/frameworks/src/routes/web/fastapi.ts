import { Router } from "../router.ts";
import { itemsOf, methodsOf, nothing, textOf, unknown, type Value } from "../trace/value.ts";
import { argument, type Call, verbs, type WebFramework } from "../web-framework.ts";

const appClass = /^fastapi\.(?:applications\.)?FastAPI$/;
const routerClass = /^fastapi\.(?:routing\.)?APIRouter$/;

export const fastapi: WebFramework = {
  name: "fastapi",
  rules: { syntax: "braces", takes: "first", joins: "plain", lastSlash: "redirected", hasOwnHead: true },
  traced: {
    imports: /^fastapi(?:\.|$)/,
    signs:
      /\b(?:FastAPI|APIRouter)\b|\.(?:include_router|add_api_route|mount)\(|@[\w.]+\.(?:get|post|put|patch|delete|api_route|websocket)\(/,
  },
  types: [
    [appClass, "app"],
    [routerClass, "part"],
  ],
  selves: ["router"],
  call(call, tracer) {
    if (!appClass.test(call.name) && !routerClass.test(call.name)) return undefined;
    const router = new Router(fastapi, appClass.test(call.name) ? "app" : "part", tracer);
    router.prefix = textOf(argument(call, "prefix"));
    return router.use(dependenciesOf(call));
  },
  method(router, call) {
    const { name, place } = call;
    const path = textOf(argument(call, "path", 0));
    const add = (handler: Value): void => {
      const own = verbs.includes(name)
        ? [name]
        : methodsOf(argument(call, "methods"), [name.includes("websocket") ? "websocket" : "get"]);
      router.route(own, path, handler, place, dependenciesOf(call));
    };
    if (verbs.includes(name) || /^(?:(?:api_)?route|websocket)$/.test(name)) return { kind: "decorator", apply: add };
    if (name === "middleware") return { kind: "decorator", apply: (code) => void router.useForAll([code]) };
    if (/^add_(?:api_)?(?:websocket_)?route$/.test(name)) add(argument(call, "endpoint", 1) ?? unknown);
    else if (name === "add_middleware") router.useForAll(call.args.slice(0, 1));
    else if (name === "mount")
      router.include(
        `${path.replace(/\/$/, "")}${argument(call, "app", 1)?.kind === "router" ? "" : "/"}`,
        argument(call, "app", 1) ?? unknown,
        place,
      );
    else if (name === "include_router")
      router.include(
        textOf(argument(call, "prefix")),
        argument(call, "router", 0) ?? unknown,
        place,
        dependenciesOf(call),
      );
    else return undefined;
    return nothing;
  },
};

function dependenciesOf(call: Call): Value[] {
  return itemsOf(argument(call, "dependencies")).map((one) => (one.kind === "library" ? (one.args[0] ?? one) : one));
}
