import { ancestorsOf } from "@rie/model";
import type { Packages } from "../projects/layout.ts";

const nextFiles =
  "page|layout|route|loading|error|global-error|not-found|global-not-found|forbidden|unauthorized|template|default|sitemap|robots|manifest|(?:apple-)?icon\\d?|(?:opengraph|twitter)-image\\d?";
const remixFiles = /^app\/(?:routes[/.]|root\.|entry\.)/;
const migrations = /(?:^|\/)(?:migrations?|seed(?:er)?s)\/[^/]+$/;

/** By the package that loads them. Each is tried on a path from the root of a package, and from its `src`. */
const conventions: Readonly<Record<string, RegExp>> = {
  next: new RegExp(
    `^(?:pages/|app/(?:.*/)?(?:${nextFiles})\\.|(?:middleware|proxy|instrumentation(?:-client)?|mdx-components)\\.)`,
  ),
  nuxt: /^(?:app\/|layers\/[^/]+\/)?(?:(?:server|plugins|middleware|modules|composables|utils|stores|shared|pages|layouts)\/|(?:app|error)\.vue$|app\.config\.)/,
  nitropack: /^(?:routes|api|middleware|plugins|utils|tasks)\//,
  astro: /^(?:pages\/|(?:middleware|actions)(?:\/index)?\.|content[/.]config\.)/,
  "@sveltejs/kit": /^(?:routes\/(?:.*\/)?\+|params\/|hooks\.|service-worker[./]|instrumentation\.server\.)/,
  "@remix-run/react": remixFiles,
  "@react-router/dev": remixFiles,
  "expo-router": /^app\//,
  "@tanstack/react-start": /^(?:routes\/|(?:router|start|client|server)\.)/,
  "react-email": /^emails\//,
  turbo: /^turbo\/generators\/config\./,
  gatsby: /^(?:pages\/|gatsby-(?:node|browser|ssr|config)\.)/,
  vitepress: /\.(?:data|paths)\.m?[jt]s$/,
  typeorm: migrations,
  knex: migrations,
  sequelize: migrations,
  "@mikro-orm/core": migrations,
};

/** The dependency that loads a file because of where it lies. */
export function frameworkOf({ dependencies, packageDirectories }: Packages, file: string): string | undefined {
  const used = Object.entries(conventions).filter(([name]) => dependencies.has(name));
  if (used.length === 0) return undefined;
  // An application in a monorepo need not have a package.json of its own.
  const isHome = (folder: string): boolean =>
    folder === "" || packageDirectories.includes(folder) || /(?:^|\/)(?:src|apps\/[^/]+)$/.test(folder);
  const paths = ancestorsOf(file)
    .filter(isHome)
    .map((home) => file.slice(home === "" ? 0 : home.length + 1));
  return used.find(([, pattern]) => paths.some((path) => pattern.test(path)))?.[0];
}
