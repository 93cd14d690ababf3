import { fileAt, linkTo, placeOf, textsOf } from "../links/targets.ts";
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
  /** A Markdown page names its layout in its frontmatter. */
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.mdx?$/, /^layout:/m)) {
      const [frontmatter = ""] = /^---\r?\n[\s\S]*?^---/m.exec(text) ?? [];
      const found = text.startsWith(frontmatter) ? /^(layout:\s*["']?)(\.[^\s"']+)/m.exec(frontmatter) : null;
      if (!found) continue;
      const [, key = "", name = ""] = found;
      const written = { from, start: found.index + key.length, text: name };
      const to = fileAt(facts, placeOf(written));
      if (to !== undefined) yield linkTo(facts, written, to, "template");
    }
  },
});
