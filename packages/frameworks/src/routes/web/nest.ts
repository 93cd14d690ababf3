import { joinPaths, unknownPart } from "../paths.ts";
import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import {
  type ClassValue,
  type FunctionValue,
  fieldOf,
  itemsOf,
  type LibraryValue,
  methodsOf,
  textOf,
  textsOf,
  type Value,
} from "../trace/value.ts";
import type { WebFramework } from "../web-framework.ts";
import { express } from "./express.ts";
import { fastify } from "./fastify.ts";

/** What an application was told before it starts. */
interface Settings {
  readonly module?: Value | undefined;
  prefix?: string;
  exclude?: Value | undefined;
  versioning?: Value;
  readonly guards: Value[];
}

const settingsOf = new WeakMap<Router, Settings>();

export const nest: WebFramework = {
  name: "nest",
  rules: express.rules,
  traced: {
    imports: /^@nestjs\/(?:common|core)$/,
    signs: /Controller|NestFactory|RouterModule|setGlobalPrefix|enableVersioning/,
  },
  call({ name, args }, tracer) {
    if (name !== "@nestjs/core.NestFactory.create") return undefined;
    const app = new Router(nest, "app", tracer);
    if (args[1]?.kind === "library" && args[1].name.includes("FastifyAdapter")) app.rules = fastify.rules;
    settingsOf.set(app, { module: args[0], guards: [] });
    return app;
  },
  method(app, { name, args }) {
    const settings = settingsOf.get(app);
    if (!settings) return undefined;
    if (name === "setGlobalPrefix")
      Object.assign(settings, { prefix: textOf(args[0]), exclude: fieldOf(args[1], "exclude") });
    else if (name === "enableVersioning") settings.versioning = args[0] ?? { kind: "nothing" };
    else if (/^useGlobal(?:Guards|Interceptors)$/.test(name)) settings.guards.push(...args);
    else return undefined;
    return app;
  },
  async finish(tracer) {
    const apps = tracer.routers.filter((app) => app.framework === nest && tracer.stands(app.trial));
    const served = new Set<unknown>();
    for (const app of apps) {
      const settings = settingsOf.get(app) ?? { guards: [] };
      for (const [controller, path] of await controllersOf(settings.module, tracer)) {
        served.add(controller.term);
        await addController(app, controller, path, settings, tracer);
      }
    }
    // A module that cannot be read may list the others.
    const rest = new Router(nest, apps.length > 0 ? "part" : "app", tracer);
    for (const type of [...tracer.classes])
      if (!served.has(type.term) && !tracer.facts.isTest(type.scope.file))
        await addController(rest, type, "", { guards: [] }, tracer);
  },
};

/** In the order of the modules' imports, each with the path that `RouterModule` gives its module. */
async function controllersOf(root: Value | undefined, tracer: Tracer): Promise<[ClassValue, string][]> {
  const listed = new Map<unknown, ClassValue[]>();
  const paths = new Map<unknown, string>();
  const seen = new Set<Value>();
  const notePaths = (routes: Value | undefined, prefix: string): void => {
    for (const route of itemsOf(routes)) {
      const path = route.kind === "class" ? prefix : joinPaths(prefix, textOf(fieldOf(route, "path")), nest.rules);
      const module = route.kind === "class" ? route : fieldOf(route, "module");
      if (module?.kind === "class") paths.set(module.term, path);
      if (route.kind === "record") notePaths(route.fields.get("children"), path);
    }
  };
  const visit = async (module: Value): Promise<void> => {
    if (seen.size === seen.add(module).size) return;
    if (module.kind === "library") {
      const [first] = module.args;
      if (module.name.includes("RouterModule.")) notePaths(first, "");
      if (module.name.endsWith(".forwardRef()") && first?.kind === "function")
        await visit(await tracer.calls.invoke(first, []));
      return;
    }
    const type = module.kind === "record" ? module.fields.get("module") : module;
    if (type?.kind !== "class") return;
    const declared = listed.has(type.term) ? undefined : (await decoratorsOf(type, tracer)).get("Module")?.args[0];
    const all = (name: string): Value[] => [declared, module].flatMap((one) => itemsOf(fieldOf(one, name)));
    listed.set(type.term, [
      ...(listed.get(type.term) ?? []),
      ...all("controllers").filter((one) => one.kind === "class"),
    ]);
    for (const imported of all("imports")) await visit(imported);
  };
  if (root) await visit(root);
  return [...listed].flatMap(([module, controllers]) =>
    controllers.map((one): [ClassValue, string] => [one, paths.get(module) ?? ""]),
  );
}

async function addController(
  app: Router,
  type: ClassValue,
  modulePath: string,
  settings: Settings,
  tracer: Tracer,
): Promise<void> {
  const ofClass = await decoratorsOf(type, tracer);
  const controller = ofClass.get("Controller");
  if (!controller) return;
  const [options] = controller.args;
  const prefixes = textsOf(options?.kind === "record" ? fieldOf(options, "path") : options);
  const methods = await tracer.members.methodsOf(type);
  for (const method of methods.filter(
    ({ term }, at) => methods.findIndex((other) => other.term.name === term.name) === at,
  )) {
    const own = await decoratorsOf(method, tracer);
    const [name, mapping] =
      [...own].find(([key]) => /^(?:Get|Post|Put|Patch|Delete|Head|Options|All|Search|Sse)$/.test(key)) ?? [];
    if (!name || !mapping) continue;
    const verb = name === "Sse" ? "GET" : name.toUpperCase();
    const guards = ["UseGuards", "UseInterceptors"].flatMap((key) =>
      [ofClass, own].flatMap((one) => one.get(key)?.args ?? []),
    );
    const version =
      own.get("Version")?.args[0] ?? (options?.kind === "record" ? fieldOf(options, "version") : undefined);
    const paths = prefixes.flatMap((prefix) =>
      textsOf(mapping.args[0]).map((path) => joinAll(modulePath, prefix, path)),
    );
    const place = {
      file: method.scope.file,
      at: mapping.place?.file === method.scope.file ? mapping.place.at : method.term.at,
    };
    for (const path of paths) {
      for (const segment of versionsOf(settings.versioning, version))
        app.route([verb], joinAll(prefixOf(settings, verb, path), segment, path), method, place, [
          ...settings.guards,
          ...guards,
        ]);
    }
  }
}

function joinAll(...parts: string[]): string {
  return `/${parts
    .flatMap((part) => part.split("/"))
    .filter(Boolean)
    .join("/")}`;
}

function prefixOf({ prefix = "", exclude }: Settings, verb: string, path: string): string {
  for (const item of itemsOf(exclude)) {
    const excluded = joinAll(textOf(item.kind === "record" ? fieldOf(item, "path") : item));
    if (excluded.includes(unknownPart)) return unknownPart;
    const [start = "", rest] = excluded.replace(/:\w+/g, ":").split(/\/?(?:\{\/?\*|\*|\(\.\*\))/);
    const own = path.replace(/:\w+/g, ":");
    const methods = methodsOf(item.kind === "record" ? fieldOf(item, "method") : undefined, ["ALL"]);
    if (
      (rest === undefined ? own === start : own.startsWith(start)) &&
      methods.some((one) => one === "ALL" || one === verb)
    )
      return "";
  }
  return prefix;
}

/** Only versioning by URI, which is the default, shows in a path. */
function versionsOf(versioning: Value | undefined, own: Value | undefined): string[] {
  const type = fieldOf(versioning, "type");
  if (!versioning || (type?.kind === "library" && !type.name.endsWith(".URI"))) return [""];
  const prefix = textOf(fieldOf(versioning, "prefix"), "v").replace(/^false$/, "");
  const versions = itemsOf(own ?? fieldOf(versioning, "defaultVersion"));
  if (versions.length === 0) return [""];
  return versions.map((one) =>
    one.kind === "library" && one.name.endsWith("VERSION_NEUTRAL") ? "" : prefix + textOf(one),
  );
}

/** Nest's own, by name. Those that `applyDecorators` combines count too. */
async function decoratorsOf(target: ClassValue | FunctionValue, tracer: Tracer): Promise<Map<string, LibraryValue>> {
  const found = new Map<string, LibraryValue>();
  const all = await tracer.calls.decoratorsOf(target);
  for (const one of all) {
    const name = one.kind === "library" ? /^@nestjs\/common\.(\w+)\(\)$/.exec(one.name)?.[1] : undefined;
    if (one.kind !== "library" || name === undefined) continue;
    if (name === "applyDecorators") all.push(...one.args);
    else found.set(name, { ...one, args: [...(found.get(name)?.args ?? []), ...one.args] });
  }
  return found;
}
