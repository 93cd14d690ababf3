import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import { type ClassValue, methodsOf, nothing, textOf, unknown, type Value } from "../trace/value.ts";
import { argument, type Call, type WebFramework } from "../web-framework.ts";
import { memberOfView } from "./class-views.ts";

/** Each with the bases that bring it. */
const actions = [
  { name: "list", method: "get", isDetail: false, bases: /ModelViewSet|List/ },
  { name: "create", method: "post", isDetail: false, bases: /\.ModelViewSet|Create/ },
  { name: "retrieve", method: "get", isDetail: true, bases: /ModelViewSet|Retrieve/ },
  { name: "update", method: "put", isDetail: true, bases: /\.ModelViewSet|Update/ },
  { name: "partial_update", method: "patch", isDetail: true, bases: /\.ModelViewSet|Update/ },
  { name: "destroy", method: "delete", isDetail: true, bases: /\.ModelViewSet|Destroy/ },
];

const withoutSlash = new WeakSet<Router>();

/** The routers and view sets of Django REST framework. */
export const restRouters = {
  create(django: WebFramework, call: Call, tracer: Tracer): Router | undefined {
    if (!/^rest_framework\.routers\.(?:Default|Simple)Router$/.test(call.name)) return undefined;
    const router = new Router(django, "part", tracer);
    if (textOf(argument(call, "trailing_slash", 0)) === "false") withoutSlash.add(router);
    return router;
  },

  async method(router: Router, call: Call, tracer: Tracer): Promise<Value | undefined> {
    if (call.name !== "register") return undefined;
    const prefix = textOf(argument(call, "prefix", 0));
    const view = argument(call, "viewset", 1) ?? unknown;
    if (view.kind === "class") await addViewSet(router, prefix, view, call, tracer);
    else router.include(prefix, view, call.place);
    return nothing;
  },

  /** Of `ViewSet.as_view({"get": "list"})`. Nothing for another view. */
  async handlersOf(view: Value, type: ClassValue, tracer: Tracer): Promise<[string, Value][] | undefined> {
    const mapping = view.kind === "unknown" ? view.args?.[0] : undefined;
    if (mapping?.kind !== "record") return undefined;
    const handlers: [string, Value][] = [];
    for (const [method, name] of mapping.fields)
      handlers.push([method, (await memberOfView(type, textOf(name), tracer)) ?? type]);
    return handlers;
  },
};

async function addViewSet(
  router: Router,
  prefix: string,
  view: ClassValue,
  { place }: Call,
  tracer: Tracer,
): Promise<void> {
  const { members, calls } = tracer;
  const bases = (await members.lineOf(view)).flatMap((base) => (base.kind === "library" ? base.name : [])).join();
  const lookup = textOf(
    (await members.inClass(view, "lookup_url_kwarg")) ?? (await members.inClass(view, "lookup_field")),
    "pk",
  );
  const pathOf = (...parts: string[]): string => {
    const path = [prefix, ...parts].filter(Boolean).join("/");
    return path === "" || withoutSlash.has(router) ? path : `${path}/`;
  };
  for (const isDetail of [false, true]) {
    const key = isDetail ? `<${lookup}>` : "";
    for (const action of actions.filter((one) => one.isDetail === isDetail)) {
      const handler = (await memberOfView(view, action.name, tracer)) ?? (action.bases.test(bases) ? view : undefined);
      if (handler) router.route([action.method], pathOf(key), handler, place);
    }
    for (const method of await members.methodsOf(view)) {
      const extra = (await calls.decoratorsOf(method)).find(
        (one) => one.kind === "library" && one.name.endsWith(".action()"),
      );
      if (extra?.kind !== "library" || (textOf(argument(extra, "detail", 1)) === "true") !== isDetail) continue;
      const path = pathOf(key, textOf(argument(extra, "url_path"), method.term.name));
      router.route(methodsOf(argument(extra, "methods", 0), ["get"]), path, { ...method, view }, place);
    }
  }
}
