import { Router } from "../router.ts";
import { textsOf } from "../trace/value.ts";
import type { WebFramework } from "../web-framework.ts";
import { addRoute, addUse, verbOf, verbSigns } from "./verb-calls.ts";

export const express: WebFramework = {
  name: "express",
  rules: { syntax: "colons", takes: "first", joins: "trimmed", lastSlash: "ignored", ignoresCase: true },
  traced: { imports: /^express(?:-promise-router)?$/, signs: new RegExp(`${verbSigns.source}|express\\W*\\(`) },
  types: [
    [/^express\.(?:Express|Application)$/, "app"],
    [/^express\.I?Router$/, "part"],
  ],
  selves: ["router"],
  call({ name }, tracer) {
    if (name === "express") return new Router(express, "app", tracer);
    return name === "express.Router" || name === "express-promise-router"
      ? new Router(express, "part", tracer)
      : undefined;
  },
  method(router, call, tracer) {
    const { name, args } = call;
    const verb = verbOf(name);
    if (verb) return addRoute(router, [verb], args, call);
    if (name === "use") return addUse(router, call, tracer);
    if (name !== "route") return /^(?:set|enable|disable|engine|param)$/.test(name) ? router : undefined;
    const route = new Router(express, "part", tracer);
    route.impliedPath = "";
    for (const path of textsOf(args[0])) router.mount(path, route);
    return route;
  },
};
