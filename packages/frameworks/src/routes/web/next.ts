import { compilePath } from "../compile-path.ts";
import { regexPart } from "../paths.ts";
import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import { fieldOf, itemsOf, textOf, type Value } from "../trace/value.ts";
import type { WebFramework } from "../web-framework.ts";
import { express } from "./express.ts";
import {
  type Application,
  addExport,
  addMethodExports,
  applicationsOf,
  exportOf,
  hasExport,
  settingOf,
  urlOf,
} from "./file-routes.ts";

const metadata: Readonly<Record<string, string>> = {
  sitemap: "sitemap.xml",
  robots: "robots.txt",
  manifest: "manifest.webmanifest",
};

export const next: WebFramework = {
  name: "next",
  rules: { syntax: "brackets", takes: "specific", joins: "trimmed", lastSlash: "redirected", restNeedsSegment: true },
  async finish(tracer) {
    for (const application of applicationsOf(tracer, "next", /^next\.config\.\w+$/)) {
      const app = new Router(next, "app", tracer);
      app.prefix = await settingOf(tracer, application.config, "basePath");
      const middlewareAt = await middlewareOf(application, tracer);
      const urls = new Set<string>();
      // A slot is a part of the page at its address, unless there is none.
      const isSlot = ([, path]: readonly [string, string]): number => Number(path.includes("/@"));
      for (const [file, path] of application.files.toSorted((a, b) => isSlot(a) - isSlot(b))) {
        const [, root, folder = "", name = ""] =
          /^(?:src\/)?(app|pages)\/(.*\/)?([^/]+)\.(?:[jt]sx?|mdx)$/.exec(path) ?? [];
        const url = root === "app" ? appUrl(folder, name) : root && pagesUrl(folder, name);
        if (!url || (isSlot([file, path]) && urls.has(url))) continue;
        urls.add(url);
        if (root === "app" && name === "route") await addMethodExports(tracer, app, url, file, middlewareAt(url));
        else
          await addExport(
            tracer,
            app,
            root === "pages" && /^\/api(?:\/|$)/.test(url) ? "ALL" : "GET",
            url,
            file,
            "default",
            middlewareAt(url),
          );
      }
    }
  },
};

/** A private folder has no routes. Nor has one that intercepts another's. */
function appUrl(folder: string, name: string): string | undefined {
  if (/(?:^|\/)(?:_|\(\.+\))/.test(folder)) return undefined;
  const path = folder.replaceAll("%5F", "_").replace(/(?<=^|\/)@[^/]*\//g, "");
  if (name === "page" || name === "route") return urlOf(path);
  if (/^(?:(?:apple-)?icon|(?:opengraph|twitter)-image)\d?$/.test(name)) return urlOf(path + name);
  return Object.hasOwn(metadata, name) && (folder === "" || name === "sitemap")
    ? urlOf(path + metadata[name])
    : undefined;
}

function pagesUrl(folder: string, name: string): string | undefined {
  return folder === "" && /^_(?:app|document|error)$/.test(name)
    ? undefined
    : urlOf(name === "index" ? folder : folder + name);
}

async function middlewareOf({ files }: Application, tracer: Tracer): Promise<(url: string) => Value[]> {
  const [file, path = ""] = files.find(([, own]) => /^(?:src\/)?(?:middleware|proxy)\.[jt]s$/.test(own)) ?? [];
  if (file === undefined) return () => [];
  const name = path.includes("proxy") ? "proxy" : "middleware";
  const code = await exportOf(tracer, file, (await hasExport(tracer, file, name)) ? name : "default");
  const matchers = itemsOf(fieldOf(await tracer.modules.exported(file, "config"), "matcher")).map((one) => {
    const source = textOf(one.kind === "record" ? fieldOf(one, "source") : one);
    return compilePath(source.startsWith("/(") ? regexPart(source) : source, express.rules).regex;
  });
  return (url) => (matchers.length === 0 || matchers.some((matcher) => matcher.test(url)) ? [code] : []);
}
