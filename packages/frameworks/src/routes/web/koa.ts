import { Router } from "../router.ts";
import { fieldOf, itemsOf, textOf } from "../trace/value.ts";
import type { WebFramework } from "../web-framework.ts";
import { addRoute, addUse, verbOf, verbSigns } from "./verb-calls.ts";

const routerClass = /^(?:@koa\/|koa-)router(?:\.Router)?$/;

export const koa: WebFramework = {
  name: "koa",
  rules: { syntax: "colons", takes: "first", joins: "trimmed", lastSlash: "ignored", ignoresCase: true },
  traced: { imports: /^(?:koa|(?:@koa\/|koa-)router)$/, signs: new RegExp(`${verbSigns.source}|\\bnew\\b`) },
  types: [
    [/^koa$/, "app"],
    [routerClass, "part"],
  ],
  call({ name, args }, tracer) {
    if (name === "koa") return new Router(koa, "app", tracer);
    if (name === "koa-compose") return { kind: "list", items: itemsOf(args) };
    const mounted = args.at(-1);
    if (name === "koa-mount" && mounted?.kind === "router")
      return new Router(koa, "part", tracer).mount(args.length > 1 ? textOf(args[0]) : "", mounted);
    if (!routerClass.test(name)) return undefined;
    const router = new Router(koa, "part", tracer);
    router.prefix = textOf(fieldOf(args[0], "prefix"));
    return router;
  },
  method(router, call, tracer) {
    const { name, args } = call;
    const verb = verbOf(name);
    // A route's name can stand before its path.
    if (verb) return addRoute(router, [verb], itemsOf(args[1])[0]?.kind === "text" ? args.slice(1) : args, call);
    if (name === "use") return addUse(router, call, tracer);
    if (name === "allowedMethods") return { kind: "nothing" };
    if (name === "prefix") router.prefix = textOf(args[0]);
    return /^(?:prefix|routes|middleware|param)$/.test(name) ? router : undefined;
  },
};
