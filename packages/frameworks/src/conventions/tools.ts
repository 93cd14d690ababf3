import { definePlugin } from "../plugin.ts";

/** The tools that look in one place. */
export const tools = [
  definePlugin({
    name: "The ORM",
    enabledBy: ["typeorm", "knex", "sequelize", "@mikro-orm/core", "kysely-ctl", "node-pg-migrate", "@adonisjs/lucid"],
    places: [
      { what: "a migration", path: /(?:^|\/)migrations?\/[^/]+$/, names: /^(?:up|down)$/ },
      { what: "a seed", path: /(?:^|\/)seed(?:er)?s\/[^/]+$/, names: /^(?:seed|up|down)$/ },
    ],
  }),
  definePlugin({
    name: "React Email",
    enabledBy: ["react-email"],
    places: [{ what: "an email", path: /^emails\//, need: "optional" }],
  }),
  definePlugin({
    name: "Turborepo",
    enabledBy: ["turbo"],
    places: [{ what: "its generators", path: /^turbo\/generators\/config\./ }],
  }),
  definePlugin({
    name: "VitePress",
    enabledBy: ["vitepress"],
    places: [{ what: "a loader", path: /\.(?:data|paths)\.m?[jt]s$/, need: "optional" }],
  }),
  definePlugin({
    name: "Docusaurus",
    enabledBy: ["@docusaurus/core"],
    onlyServes: true,
    places: [{ what: "a page", path: /^(?:(?:pages|theme)\/|sidebars\.)/, need: "optional" }],
  }),
  definePlugin({
    name: "A site or a router",
    onlyServes: true,
    places: [{ what: "a page", path: /\.mdx$|(?:^|\/)(?:pages|layouts)\/.*\.(?:vue|svelte|astro)$/, need: "guess" }],
  }),
];
