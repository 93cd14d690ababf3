// How tools come by a package that nothing names in full.

/** Packages that a tool loads because of a file's kind or a setting, with what shows that it does. */
export const loadedFor: readonly { readonly packages: RegExp; readonly file?: RegExp; readonly word?: string }[] = [
  {
    packages: /^(?:typescript|ts-node|tsx|jiti|sucrase|esbuild-register|@typescript\/.*)$/,
    file: /\.(?:[cm]?ts|tsx)$|(?:^|\/)[jt]sconfig/,
  },
  { packages: /^(?:sass|sass-embedded|node-sass)$/, file: /\.s[ac]ss$/, word: "scss" },
  { packages: /^jasmine-core$/, file: /karma|angular\.json$/ },
  { packages: /^stylus$/, file: /\.styl$/ },
  { packages: /^tslib$/, word: "importHelpers" },
  { packages: /^(?:@babel\/(?:core|runtime.*)|core-js|regenerator-runtime|babel-jest)$/, file: /babel/ },
  { packages: /^@swc\/(?:core|helpers)$/, file: /\.swcrc$/, word: "swc" },
  { packages: /^@prisma\/client$/, file: /\.prisma$/ },
  { packages: /^(?:react|react-dom|preact|solid-js)$/, file: /\.[jt]sx$/ },
];

/** What a package takes from the project that uses it, as its own code or the code that it generates. */
export const needs: Readonly<Record<string, RegExp>> = {
  next: /^(?:react|react-dom|sharp|postcss)$/,
  nuxt: /^(?:vue|vue-router|vue-tsc|vite|h3|nitropack|ofetch|ufo|defu|consola|@unhead\/vue|@nuxt\/.*)$/,
  astro: /^(?:sharp|vite|@astrojs\/check)$/,
  expo: /^(?:react|react-dom|react-native.*|expo-.*|@expo\/.*)$/,
  "react-native": /^(?:react|react-native-.*|@react-native.*)$/,
  "@angular/core": /^(?:@angular(?:-devkit)?\/.*|rxjs|tslib|zone\.js)$/,
  "@nestjs/core": /^(?:@nestjs\/(?:platform-.*|schematics)|reflect-metadata|rxjs|class-(?:validator|transformer))$/,
  "@sveltejs/kit": /^(?:svelte|vite|@sveltejs\/vite-plugin-svelte)$/,
  "@docusaurus/core": /^(?:react|react-dom|@mdx-js\/react|@docusaurus\/.*)$/,
  "@remix-run/react": /^(?:isbot|@remix-run\/.*)$/,
  "@react-router/dev": /^(?:isbot|@react-router\/.*)$/,
  vitepress: /^(?:vue|vite)$/,
  webpack: /^webpack-(?:cli|dev-server)$/,
  tailwindcss: /^(?:postcss|autoprefixer)$/,
  ...Object.fromEntries(
    ["typeorm", "knex", "sequelize", "drizzle-orm", "drizzle-kit"].map((name) => [
      name,
      /^(?:pg|pg-hstore|mysql2?|mariadb|(?:better-)?sqlite3|mssql|tedious|oracledb|mongodb|reflect-metadata)$/,
    ]),
  ),
};

/** The commands whose names do not show in their packages'. They serve where nothing is installed. */
export const commands: Readonly<Record<string, readonly string[]>> = {
  typescript: ["tsc"],
  "@angular/cli": ["ng"],
  "@angular/compiler-cli": ["ngc"],
  "@nestjs/cli": ["nest"],
  "@changesets/cli": ["changeset"],
  "@sveltejs/kit": ["svelte-kit"],
  "@vue/cli-service": ["vue-cli-service"],
  "npm-run-all": ["run-s", "run-p"],
  "npm-run-all2": ["npm-run-all", "run-s", "run-p"],
  nuxt: ["nuxi"],
};

/** What a script can run without any package. */
export const systemCommand =
  /^(?:node|npm|npx|pnpm|pnpx|yarn|bun|bunx|deno|corepack|git|docker(?:-compose)?|make|sh|bash|python3?|cargo|go|cd|cp|mv|rm|ls|cat|echo|exit|export|mkdir|touch|test|true|false|sleep|chmod|find|grep|sed|curl|set|env)$/;

/** A tool finds these among the installed packages, or picks one by a flag or a default. */
export const foundByTool =
  /^(?:@(?:iconify-json|vitest|semantic-release|capacitor)\/|@iconify\/json$|@oclif\/plugin-|(?:@[^/]+\/)?pre-commit$|(?:karma|grunt|gulp|hexo|ember-cli|cordova-plugin|prettier-plugin|eslint-import-resolver|jest-environment|pino)-)/;

const role =
  /^(?:(.+)[-/])?(?:plugin|preset|config|loader|adapter|driver|parser|reporter|formatter|transformer|theme|addon|runner|builder|framework|service)s?(?:-(.+))?$/;

/** How a config may name a plugin: `eslint-plugin-vue` as `vue`, `@scope/eslint-config` as `@scope`, `sass-loader` as `sass`. */
export function shortNamesOf(name: string): string[] {
  const [, before, after] = role.exec(name) ?? [];
  if (after) return [after, `${name.split("/")[0]}/${after}`];
  if (before) return before.split("/");
  // `postcss-nested` is `nested`.
  return /^(?:postcss|remark|rehype|stylelint|textlint-rule|serverless|mocha|jest|cz)-(.+)/.exec(name)?.slice(1) ?? [];
}

/** The names by which a tool's config file or its command may go: `@biomejs/biome` has `biome.json`. */
export function toolNamesOf(name: string): string[] {
  const [, scope, own = name] = /^(?:@([^/]+)\/)?(.+)$/.exec(name) ?? [];
  if (/^(?:cli|core|test)$/.test(own)) return scope ? [scope] : [own];
  return [own, own.replace(/-cli$|css$/, "")];
}
