import { ancestorsOf, isInside } from "@rie/model";
import { regexPart, unknownPart } from "../paths.ts";
import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import {
  innermost,
  itemsOf,
  type LibraryValue,
  methodsOf,
  type Place,
  textOf,
  unknown,
  type Value,
} from "../trace/value.ts";
import { argument, type WebFramework } from "../web-framework.ts";
import { handlersOfView } from "./class-views.ts";
import { restRouters } from "./django-rest.ts";

const urlFunction = /^django\.(?:conf\.)?urls\.(?:conf\.)?(path|re_path|url|include)\(\)$/;

export const django: WebFramework = {
  name: "django",
  rules: { syntax: "angles", takes: "first", joins: "plain", lastSlash: "redirected", choosesByPath: true },
  traced: {
    imports: /^(?:django|rest_framework)(?:\.|$)/,
    signs: /\burlpatterns\b|\b(?:Default|Simple)Router\b|\.register\(\s*r?["']/,
  },
  selves: ["urls"],
  call: (call, tracer) => restRouters.create(django, call, tracer),
  method: restRouters.method,
  async finish(tracer) {
    const { facts, reach } = tracer;
    const confs = new UrlConfs(tracer);
    const roots = new Set<string>();
    for (const file of facts.graph.files.filter(
      (one) => /(?:^|\/)(?:\w*settings\w*|conf\w*)(?:\/\w+)?\.py$/.test(one) && !facts.isTest(one),
    )) {
      const name = /^\s*ROOT_URLCONF\b[^=]*=\s*["']([\w.]+)["']/m.exec(facts.text(file) ?? "")?.[1];
      const root = name && confs.fileOf(name, file);
      if (root) roots.add(root);
    }
    for (const root of roots) new Router(django, "app", tracer).mount("/", await confs.routerOf(root));
    for (const file of reach.starts.filter((one) => /^urlpatterns\b/m.test(facts.text(one) ?? "")))
      await confs.routerOf(file);
    // Without settings, the lists that no other includes are taken for the roots.
    if (roots.size === 0)
      for (const router of confs.notIncluded()) new Router(django, "app", tracer).mount("/", router);
  },
};

/** Makes a router of each module's `urlpatterns`. */
class UrlConfs {
  readonly #tracer: Tracer;
  readonly #routers = new Map<string, Router>();
  readonly #included = new Set<string>();

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  async routerOf(file: string): Promise<Router> {
    const known = this.#routers.get(file);
    if (known) return known;
    const router = new Router(django, "part", this.#tracer);
    this.#routers.set(file, router);
    await this.#addAll(router, await this.#tracer.modules.exported(file, "urlpatterns"), { file, at: 0 });
    return router;
  }

  notIncluded(): Router[] {
    return [...this.#routers].filter(([file]) => !this.#included.has(file)).map(([, router]) => router);
  }

  /** The module with a dotted name whose source root lies closest above the file that names it. */
  fileOf(name: string, from: string): string | undefined {
    const path = name.replaceAll(".", "/");
    const endings = [`${path}.py`, `${path}/__init__.py`];
    const { graph } = this.#tracer.facts;
    const all = graph.files.filter((file) => endings.some((ending) => `/${file}`.endsWith(`/${ending}`)));
    const closest = ancestorsOf(from).sort((a, b) => b.length - a.length);
    const exact = closest.flatMap((folder) =>
      endings.map((ending) => (folder === "" ? ending : `${folder}/${ending}`)),
    );
    // A folder that is a package is no source root.
    const rooted = exact.filter((file) => all.includes(file));
    const isRoot = (file: string): boolean => !graph.has(`${file.slice(0, file.lastIndexOf(path))}__init__.py`);
    return (
      rooted.find(isRoot) ??
      rooted[0] ??
      closest.flatMap((folder) => all.filter((file) => isInside(file, folder) && isRoot(file)))[0]
    );
  }

  async #addAll(router: Router, patterns: Value | undefined, around: Place): Promise<void> {
    for (const item of itemsOf(patterns)) {
      if (item.kind === "router") router.mount("", item);
      else if (item.kind !== "library") this.#tracer.noteGap(around, "has URL patterns that RIE cannot read");
      else if (urlFunction.test(item.name)) await this.#addPattern(router, item, item.place ?? around);
      else if (item.name.endsWith(".i18n_patterns()"))
        await this.#addAll(router.group("<language>/"), { kind: "list", items: [...item.args] }, around);
      else if (item.name.endsWith(".format_suffix_patterns()")) await this.#addAll(router, item.args[0], around);
    }
  }

  async #addPattern(router: Router, pattern: LibraryValue, place: Place): Promise<void> {
    const written = textOf(argument(pattern, "route", 0));
    const isRegex = !pattern.name.endsWith(".path()") && !written.includes(unknownPart);
    const path = isRegex ? regexPart(written) : written;
    const view = argument(pattern, "view", 1) ?? unknown;
    if (view.kind === "library" && view.name.endsWith(".include()"))
      await this.#include(router, path, view.args[0] ?? unknown, place);
    else if (view.kind === "router" || (view.kind === "library" && view.name.endsWith(".urls")))
      router.include(path, view, place);
    else for (const [method, handler] of await this.#handlersOf(view)) router.route([method], path, handler, place);
  }

  async #include(router: Router, path: string, given: Value, place: Place): Promise<void> {
    // A pair gives the application's name too.
    const target = given.kind === "list" && given.items[1]?.kind === "text" ? (given.items[0] ?? unknown) : given;
    const file = target.kind === "module" ? target.file : this.fileOf(textOf(target), place.file);
    if (file !== undefined) {
      this.#included.add(file);
      router.mount(path, await this.routerOf(file));
    } else if (target.kind === "list") await this.#addAll(router.group(path), target, place);
    else router.include(path, target, place);
  }

  async #handlersOf(view: Value): Promise<[string, Value][]> {
    const inner = innermost(view);
    if (inner.kind === "class")
      return (await restRouters.handlersOf(view, inner, this.#tracer)) ?? handlersOfView(inner, this.#tracer);
    const decorators = inner.kind === "function" ? await this.#tracer.calls.decoratorsOf(inner) : [];
    const limits = decorators.flatMap((one) => {
      const name =
        one.kind === "library"
          ? /\.(?:require_(GET|POST|safe)|require_http_methods\(\)|api_view\(\))$/.exec(one.name)
          : undefined;
      if (one.kind !== "library" || !name) return [];
      return name[1] ? [name[1].replace("safe", "GET")] : methodsOf(one.args[0] ?? [...one.named.values()][0], ["GET"]);
    });
    return (limits.length > 0 ? limits : ["all"]).map((method) => [method, view]);
  }
}
