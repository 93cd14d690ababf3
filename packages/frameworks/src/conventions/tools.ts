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
  ...(
    [
      ["AdonisJS", ["@adonisjs/core"], /^(?:(?:start|config|commands|providers)\/|ace\.)/],
      ["Analog", ["@analogjs/platform"], /\.(?:page|server)\.ts$|^server\//],
      ["Astro DB", ["@astrojs/db"], /^db\/(?:config|seed)\./],
      ["AVA", ["ava"], /^(?:test(?:-[^/]+)?\.\w+$|tests?\/)|(?:^|\/)__tests__\//],
      ["Cloudflare Pages", ["wrangler", "@cloudflare/workers-types"], /^functions\//],
      ["Create React App", ["react-scripts"], /^(?:setupProxy|service-worker)\./],
      ["Cucumber", ["@cucumber/cucumber", "@badeball/cypress-cucumber-preprocessor"], /^features\/.*\.[cm]?[jt]s$/],
      ["Egg or Sails", ["egg", "sails"], /^(?:app|api|config)\//],
      ["Electron", ["electron"], /^(?:electron\/)?(?:main|preload|renderer)(?:\/index)?\.\w+$/],
      ["Eleventy", ["@11ty/eleventy"], /(?:^|\/)_(?:data|includes)\/|\.11ty(?:data)?\./],
      [
        "Ember",
        ["ember-source"],
        /^(?:app|addon|addon-test-support|config|blueprints)\/|^(?:testem|ember-cli-build)\./,
      ],
      ["A file router", ["vite-plugin-pages", "unplugin-vue-router", "@generouted/react-router", "waku"], /^pages\//],
      ["Hardhat", ["hardhat"], /^(?:scripts|deploy|ignition)\//],
      [
        "HonoX or Marko",
        ["honox", "@marko/run", "marko"],
        /^(?:app\/)?(?:routes|islands|tags)\/|\bcomponent(?:-browser)?\./,
      ],
      ["Medusa", ["@medusajs/medusa"], /^(?:api|admin|jobs|links|modules|scripts|subscribers|workflows)\//],
      ["next-intl", ["next-intl"], /^i18n(?:\/request)?\.\w+$/],
      ["Nuxt I18n", ["@nuxtjs/i18n"], /^(?:i18n|locales|lang)\//],
      ["oclif", ["@oclif/core", "oclif", "pastel"], /^(?:commands|hooks)\//],
      [
        "Plasmo",
        ["plasmo"],
        /^(?:popup|options|newtab|sidepanel|devtools|background|contents?|tabs|sandbox(?:es)?)[./]/,
      ],
      ["Quasar", ["@quasar/app-vite", "@quasar/app-webpack"], /^(?:src-\w+\/|App\.vue$|(?:router|stores?)\/index\.)/],
      ["React Cosmos", ["react-cosmos"], /(?:^|[./])(?:fixture|cosmos\.decorator)\.\w+$|__fixtures__\//],
      ["RedwoodJS", ["@redwoodjs/core"], /^(?:functions|graphql|services|directives|pages)\/|^(?:Routes|entry\.\w+)\./],
      ["Sapphire", ["@sapphire/framework"], /^(?:commands|listeners|preconditions|arguments|interaction-handlers)\//],
      ["Stencil", ["@stencil/core"], /^components\/.*\.tsx$/],
      ["Strapi", ["@strapi/strapi"], /^(?:api|admin|config|database|extensions|middlewares|plugins|policies)\//],
      ["Trigger.dev", ["@trigger.dev/sdk"], /^trigger\//],
      ["Umi", ["umi", "@umijs/max"], /^(?:(?:pages|layouts|models|locales|mock)\/|(?:access|global|loading)\.)/],
      ["Vercel", ["vercel", "@vercel/node"], /^api\//],
      ["Vike", ["vike"], /(?:^|\/)\+[^/]+$/],
      ["WXT", ["wxt"], /^(?:entrypoints|modules|components|composables|hooks|utils)\//],
    ] as const
  ).map(([name, enabledBy, path]) =>
    definePlugin({ name, enabledBy, places: [{ what: "code", path, need: "guess" }] }),
  ),
  definePlugin({
    name: "A site or a router",
    onlyServes: true,
    places: [{ what: "a page", path: /\.mdx$|(?:^|\/)(?:pages|layouts)\/.*\.(?:vue|svelte|astro)$/, need: "guess" }],
  }),
];
