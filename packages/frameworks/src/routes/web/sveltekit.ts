import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import type { Value } from "../trace/value.ts";
import type { WebFramework } from "../web-framework.ts";
import { addExport, addMethodExports, applicationsOf, exportOf, hasExport, settingOf, urlOf } from "./file-routes.ts";

export const sveltekit: WebFramework = {
  name: "sveltekit",
  rules: { syntax: "brackets", takes: "specific", joins: "trimmed", lastSlash: "redirected" },
  async finish(tracer) {
    for (const { files, config } of applicationsOf(tracer, "@sveltejs/kit", /^svelte\.config\.\w+$/)) {
      const app = new Router(sveltekit, "app", tracer);
      app.prefix = await settingOf(tracer, config, "kit", "paths", "base");
      const root =
        (await settingOf(tracer, config, "kit", "files", "routes")).replace(/^\.\/|\/$/g, "") || "src/routes";
      const exportsIn = async (paths: readonly string[], name: string): Promise<Value[]> => {
        const found: Value[] = [];
        for (const wanted of paths) {
          const [file] = files.find(([, path]) => path === `${wanted}.ts` || path === `${wanted}.js`) ?? [];
          if (file !== undefined && (await hasExport(tracer, file, name)))
            found.push(await exportOf(tracer, file, name));
        }
        return found;
      };
      app.use(await exportsIn(["src/hooks.server"], "handle"));
      for (const [file, path] of files.filter(([, own]) => own.startsWith(`${root}/`))) {
        const folders = path.slice(root.length + 1).split("/");
        const name = folders.pop() ?? "";
        const url = urlOf(folders.join("/"));
        if (/^\+server\.[jt]s$/.test(name)) await addEndpoint(tracer, app, url, file);
        else if (/^\+page\.server\.[jt]s$/.test(name)) await addActions(tracer, app, url, file);
        else if (/^\+page(?:@.*)?\.svelte$/.test(name)) {
          const above = [root, ...folders].map((_, at, all) => all.slice(0, at + 1).join("/"));
          const loaders = [...above.map((folder) => `${folder}/+layout`), `${above.at(-1)}/+page`].flatMap((stem) => [
            `${stem}.server`,
            stem,
          ]);
          await addExport(tracer, app, "GET", url, file, "default", await exportsIn(loaders, "load"));
        }
      }
    }
  },
};

async function addEndpoint(tracer: Tracer, app: Router, url: string, file: string): Promise<void> {
  await addMethodExports(tracer, app, url, file);
  if (await hasExport(tracer, file, "fallback")) await addExport(tracer, app, "ALL", url, file, "fallback");
}

/** The query chooses among a page's actions, so they are one route. */
async function addActions(tracer: Tracer, app: Router, url: string, file: string): Promise<void> {
  if (await hasExport(tracer, file, "actions")) await addExport(tracer, app, "POST", url, file, "actions");
}
