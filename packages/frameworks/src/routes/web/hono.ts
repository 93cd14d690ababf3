import { Router } from "../router.ts";
import { fieldOf, methodsOf, textOf, unknown } from "../trace/value.ts";
import type { WebFramework } from "../web-framework.ts";
import { addRoute, addUse, verbOf, verbSigns } from "./verb-calls.ts";

const appClass =
  /^(?:(?:jsr:@hono\/|npm:)?hono(?:\/\w+)?\.Hono|@hono\/zod-openapi\.OpenAPIHono|hono\/factory\.createFactory\(\)\.createApp)$/;

export const hono: WebFramework = {
  name: "hono",
  rules: { syntax: "colons", takes: "first", joins: "trimmed" },
  traced: {
    imports: /^(?:(?:jsr:@hono\/|npm:)?hono(?:\/\w+)?|@hono\/zod-openapi)$/,
    signs: new RegExp(`${verbSigns.source}|Hono\\b|\\.openapi\\(|createApp`),
  },
  types: [[appClass, "part"]],
  call({ name, args }, tracer) {
    if (name === "@hono/zod-openapi.createRoute") return args[0];
    if (/^hono\/factory\..*createHandlers$/.test(name)) return { kind: "list", items: [...args] };
    return appClass.test(name) ? new Router(hono, "either", tracer) : undefined;
  },
  method(router, call, tracer) {
    const { name, args, place } = call;
    const [first, second = unknown] = args;
    const verb = verbOf(name);
    if (verb) {
      // A call without a path takes that of the call before it.
      router.impliedPath = first?.kind === "text" ? first.value : (router.impliedPath ?? "/");
      return addRoute(router, [verb], args, call);
    }
    switch (name) {
      case "on":
        return addRoute(router, methodsOf(first, []), args.slice(1), call);
      case "openapi":
        // Its paths spell a parameter as `{id}`.
        return router.route(
          methodsOf(fieldOf(first, "method"), []),
          textOf(fieldOf(first, "path")).replace(/\{(\w+)\}/g, ":$1"),
          second,
          place,
        );
      case "use":
        return addUse(router, call, tracer);
      case "route":
      case "mount":
        return router.include(textOf(first), second, place);
      case "basePath":
        return router.group(textOf(first));
      default:
        return name === "onError" || name === "notFound" ? router : undefined;
    }
  },
};
