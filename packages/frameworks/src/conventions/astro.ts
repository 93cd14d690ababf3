import { definePlugin } from "../plugin.ts";

export const astro = definePlugin({
  name: "Astro",
  enabledBy: ["astro"],
  onlyServes: true,
  places: [
    {
      what: "a page",
      path: /^pages\/(?:[^_/][^/]*\/)*[^_/][^/]*$/,
      names: /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|ALL|getStaticPaths|prerender)$/,
    },
    { what: "middleware", path: /^middleware(?:\/index)?\.\w+$/, names: /^onRequest$/ },
    { what: "its actions", path: /^actions(?:\/index)?\.\w+$/, names: /^server$/ },
    { what: "its collections", path: /^(?:content[/.]|live\.)config\.\w+$/, names: /^collections$/ },
  ],
});
