import { Router } from "../router.ts";
import { itemsOf, methodsOf, textOf, unknown } from "../trace/value.ts";
import { verbs, type WebFramework } from "../web-framework.ts";

export const chi: WebFramework = {
  name: "chi",
  rules: { syntax: "braces", takes: "specific", joins: "trimmed", lastSlash: "redirected", hasOwnHead: true },
  traced: {
    imports: /^github\.com\/go-chi\/chi(?:\/v\d+)?$/,
    signs: /\bchi\.(?:New|Router|Mux)|\.(?:Route|Mount|Post|Put|Patch)\(|\.(?:Get|Delete)\("\//,
  },
  types: [
    [/^github\.com\/go-chi\/chi\.Router$/, "part"],
    [/^github\.com\/go-chi\/chi\.Mux$/, "either"],
  ],
  call: ({ name }, tracer) =>
    /^github\.com\/go-chi\/chi\.New(?:Router|Mux)$/.test(name) ? new Router(chi, "either", tracer) : undefined,
  async method(router, { name, args, place }, tracer) {
    const [first, second = unknown, third = unknown] = args;
    if (verbs.includes(name.toLowerCase())) return router.route([name], textOf(first), second, place);
    switch (name) {
      case "Handle":
      case "HandleFunc": {
        const [, method = "ALL", path = ""] = /^(?:([A-Z]+)\s+)?(.*)$/s.exec(textOf(first)) ?? [];
        return router.route([method], path, second, place);
      }
      case "Method":
      case "MethodFunc":
        return router.route(methodsOf(first, []), textOf(second), third, place);
      case "Use":
        return router.use(itemsOf(args));
      case "With":
        return router.group("", itemsOf(args));
      case "Mount":
        return router.include(textOf(first), second, place);
      case "Route":
      case "Group": {
        const group = router.group(name === "Route" ? textOf(first) : "");
        const build = args.at(-1);
        if (build?.kind === "function") await tracer.calls.invoke(build, [group]);
        else if (build?.kind === "unknown") tracer.noteGap(place, "hands a router to code that RIE cannot follow");
        return group;
      }
      default:
        return undefined;
    }
  },
};
