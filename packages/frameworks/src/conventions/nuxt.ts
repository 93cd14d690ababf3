import { definePlugin } from "../plugin.ts";

const at = (path: string): RegExp => new RegExp(`^(?:layers/[^/]+/)?(?:app/)?(?:${path})`);
const names = /^default$/;

export const nuxt = definePlugin({
  name: "Nuxt",
  enabledBy: ["nuxt"],
  places: [
    { what: "a page", path: at("pages/.*\\.(?:vue|[jt]sx)$") },
    { what: "a layout", path: at("layouts/") },
    { what: "a route", path: at("server/(?:api|routes)/"), names },
    { what: "middleware", path: at("(?:server/)?middleware/"), names },
    { what: "a plugin", path: at("(?:server/)?(?:plugins|modules|tasks)/[^/]+(?:/index\\.\\w+)?$"), names },
    { what: "a part of the application", path: at("(?:app|error)\\.vue$|app\\.config\\.|router\\.options\\.") },
    {
      what: "a source of names",
      path: at("(?:server|plugins|modules|composables|utils|stores|shared|pages)/"),
      need: "optional",
    },
  ],
});

export const nitro = definePlugin({
  name: "Nitro",
  enabledBy: ["nitropack", "nitro"],
  places: [
    { what: "a route", path: /^(?:server\/)?(?:routes|api)\//, names },
    { what: "a plugin", path: /^(?:server\/)?(?:middleware|plugins|tasks)\//, names },
    { what: "a source of names", path: /^(?:server\/)?utils\//, need: "optional" },
  ],
});
