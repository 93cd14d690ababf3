import { Router } from "../router.ts";
import { itemsOf, methodsOf, textOf, unknown, type Value } from "../trace/value.ts";
import { verbs, type WebFramework } from "../web-framework.ts";

export const gin: WebFramework = {
  name: "gin",
  rules: { syntax: "braces", takes: "specific", joins: "kept", lastSlash: "redirected", hasOwnHead: true },
  traced: {
    imports: /^github\.com\/gin-gonic\/gin$/,
    signs: /\bgin\.(?:New|Default|Engine|RouterGroup|IRoute)|\.(?:GET|POST|PUT|PATCH|DELETE|Any|Group)\(/,
  },
  types: [
    [/^github\.com\/gin-gonic\/gin\.Engine$/, "app"],
    [/^github\.com\/gin-gonic\/gin\.(?:RouterGroup|IRouter|IRoutes)$/, "part"],
  ],
  selves: ["RouterGroup"],
  call: ({ name }, tracer) =>
    /^github\.com\/gin-gonic\/gin\.(?:New|Default)$/.test(name) ? new Router(gin, "app", tracer) : undefined,
  method(router, { name, args, place }) {
    const add = (methods: readonly string[], [path, ...rest]: readonly Value[]): Router => {
      const code = itemsOf(rest);
      return router.route(methods, textOf(path), code.pop() ?? unknown, place, code);
    };
    if (name === name.toUpperCase() && verbs.includes(name.toLowerCase())) return add([name], args);
    if (name === "Any") return add(["ALL"], args);
    if (name === "Handle" || name === "Match") return add(methodsOf(args[0], []), args.slice(1));
    if (name === "Static" || name === "StaticFS")
      return router.route(["GET", "HEAD"], `${textOf(args[0]).replace(/\/$/, "")}/*filepath`, unknown, place);
    if (name === "StaticFile" || name === "StaticFileFS")
      return router.route(["GET", "HEAD"], textOf(args[0]), unknown, place);
    if (name === "Group") return router.group(textOf(args[0]), itemsOf(args.slice(1)));
    return name === "Use" ? router.use(itemsOf(args)) : undefined;
  },
};
