import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import { innermost, nothing, textOf, unknown, type Value } from "../trace/value.ts";
import type { Call, WebFramework } from "../web-framework.ts";

export const netHttp: WebFramework = {
  name: "net/http",
  rules: { syntax: "subtrees", takes: "specific", joins: "kept" },
  traced: { imports: /^net\/http$/, signs: /\.Handle(?:Func)?\(|ServeMux/ },
  types: [[/^net\/http\.ServeMux$/, "either"]],
  call(call, tracer) {
    const { name, args } = call;
    if (name === "net/http.NewServeMux") return new Router(netHttp, "either", tracer);
    if (/^net\/http\.(?:DefaultServeMux\.)?Handle(?:Func)?$/.test(name)) return handle(defaultMux(tracer), call);
    const inner = name === "net/http.StripPrefix" && args[1] ? innermost(args[1]) : undefined;
    return inner?.kind === "router" ? new Router(netHttp, "part", tracer).mount(textOf(args[0]), inner) : undefined;
  },
  method: (router, call) => (/^Handle(?:Func)?$/.test(call.name) ? handle(router, call) : undefined),
};

/** Each call may have its own, since nothing is added to it but routes. */
function defaultMux(tracer: Tracer): Router {
  return new Router(netHttp, "app", tracer);
}

/** A pattern is `[METHOD ][HOST]/PATH`. A router that is given as the handler sees the whole path. */
function handle(router: Router, { args: [pattern, handler = unknown], place }: Call): Value {
  const [, method = "ALL", path = ""] = /^(?:([A-Z]+)\s+)?(?:[\w.-]+(?=\/))?(.*)$/s.exec(textOf(pattern)) ?? [];
  const inner = innermost(handler);
  if (inner.kind === "router") router.mount("", inner);
  else router.route([method], path, handler, place);
  return nothing;
}
