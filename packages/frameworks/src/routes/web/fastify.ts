import path from "node:path";
import { baseNameOf, directoryOf, groupBy, isCompilerSource, isDeclarationFile, isInside } from "@rie/model";
import { joinPaths } from "../paths.ts";
import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import { fieldOf, innermost, itemsOf, methodsOf, nothing, textOf, unknown, type Value } from "../trace/value.ts";
import type { Call, WebFramework } from "../web-framework.ts";
import { verbOf, verbSigns } from "./verb-calls.ts";

const hooks = ["onRequest", "preParsing", "preValidation", "preHandler"];
const autoload = /^(?:@fastify\/|fastify-)autoload(?:\.\w+)?$/;

export const fastify: WebFramework = {
  name: "fastify",
  rules: { syntax: "colons", takes: "specific", joins: "trimmed" },
  traced: {
    imports: /^(?:fastify(?:-plugin|-autoload)?|@fastify\/autoload)$/,
    signs: new RegExp(`${verbSigns.source}|\\.register\\(|[Ff]astify\\W*\\(`),
  },
  types: [[/^fastify\.FastifyInstance$/, "part"]],
  call(call, tracer) {
    const { name, args } = call;
    if (/^fastify(?:\.[Ff]astify)?$/.test(name)) return new Router(fastify, "app", tracer);
    // The command `fastify start` hands the application to a function without types.
    return name === ".register" && isAutoload(args[0])
      ? register(new Router(fastify, "app", tracer), call, tracer)
      : undefined;
  },
  async method(router, call, tracer) {
    const { name, args, place } = call;
    const [first, second] = args;
    const verb = verbOf(name);
    if (verb) {
      const options = second?.kind === "record" ? second : undefined;
      const handler = args[2] ?? (options ? fieldOf(options, "handler") : second);
      return router.route([verb], textOf(first), handler ?? unknown, place, hooksOf(options));
    }
    if (name === "route") {
      const url = textOf(fieldOf(first, "url") ?? fieldOf(first, "path"));
      return router.route(
        methodsOf(fieldOf(first, "method"), []),
        url,
        fieldOf(first, "handler") ?? unknown,
        place,
        hooksOf(first),
      );
    }
    if (name === "register") return register(router, call, tracer);
    if (name === "addHook" && second && hooks.includes(textOf(first))) return router.useForAll([second]);
    return /^(?:with|set|add|decorate|after)/.test(name) ? router : undefined;
  },
};

function hooksOf(options: Value | undefined): Value[] {
  return options?.kind === "record" ? hooks.flatMap((hook) => itemsOf(options.fields.get(hook))) : [];
}

function isAutoload(plugin: Value | undefined): boolean {
  return plugin?.kind === "library" && autoload.test(plugin.name);
}

async function register(router: Router, call: Call, tracer: Tracer): Promise<Router> {
  const [plugin = unknown, options = nothing] = call.args;
  if (isAutoload(plugin)) {
    // Applications spread the options of `fastify start` here, which hold no prefix unless the command gives one.
    const prefix = [options, fieldOf(options, "options")]
      .map((one) => (one?.kind === "record" ? textOf(one.fields.get("prefix")) : ""))
      .join("");
    await loadFolder(router.group(prefix), fieldOf(options, "dir"), call, tracer);
  } else if (!(await addPlugin(router, plugin, textOf(fieldOf(options, "prefix")), options, tracer))) {
    tracer.noteGap(call.place, "registers a plugin that RIE cannot follow");
  }
  return router;
}

/** Whether it is known what the plugin is. One that `fastify-plugin` wraps works on the outer instance, and gets no prefix. */
async function addPlugin(
  router: Router,
  given: Value,
  prefix: string,
  options: Value,
  tracer: Tracer,
): Promise<boolean> {
  const plugin = given.kind === "module" ? ((await tracer.modules.exported(given.file, "default")) ?? unknown) : given;
  const isShared = plugin.kind === "library" && plugin.name.startsWith("fastify-plugin");
  const code = isShared ? innermost(plugin) : plugin;
  if (code.kind === "function") await tracer.calls.invoke(code, [isShared ? router : router.group(prefix), options]);
  return code.kind === "function" || code.kind === "library";
}

async function loadFolder(router: Router, folder: Value | undefined, { place }: Call, tracer: Tracer): Promise<void> {
  const parts =
    folder?.kind === "library" && /\.(?:join|resolve)\(\)$/.test(folder.name) ? folder.args.slice(1) : [unknown];
  const home = path.posix.join(directoryOf(place.file), ...parts.map((part) => textOf(part)));
  const { graph, isTest } = tracer.facts;
  const files = graph.files.filter(
    (file) => isInside(file, home) && isCompilerSource(file) && !isDeclarationFile(file) && !isTest(file),
  );
  if (files.length === 0) tracer.noteGap(place, "loads a folder that RIE cannot find");
  for (const [directory, inside] of groupBy(files, directoryOf)) {
    const index = inside.filter((file) => /^index\.\w+$/.test(baseNameOf(file)));
    const prefix = directory.slice(home.length).replace(/\/_/g, "/:");
    for (const file of index.length > 0 ? index : inside.filter((one) => !/auto_?hooks/i.test(one))) {
      const [own, override] = [
        await tracer.modules.exported(file, "autoPrefix"),
        await tracer.modules.exported(file, "prefixOverride"),
      ];
      await addPlugin(
        router,
        { kind: "module", file },
        override ? textOf(override) : joinPaths(prefix, textOf(own), fastify.rules),
        nothing,
        tracer,
      );
    }
  }
}
