import { definePlugin } from "../plugin.ts";

const route = (name: string): RegExp => new RegExp(`^routes/(?:.*/)?\\+${name}`);
const names = /^(?:load|actions|entries|prerender|ssr|csr|trailingSlash)$/;

export const svelteKit = definePlugin({
  name: "SvelteKit",
  enabledBy: ["@sveltejs/kit"],
  onlyServes: true,
  places: [
    { what: "a page's data", path: route("page(?:\\.server)?\\.[jt]s$"), names, wraps: "folder" },
    { what: "a layout", path: route("layout"), names, wraps: "tree" },
    { what: "a route", path: route("server"), names: /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|fallback)$/ },
    { what: "a page", path: route("") },
    { what: "a matcher", path: /^params\/[^/]+$/, names: /^match$/ },
    {
      what: "a hook",
      path: /^(?:hooks(?:\.server|\.client)?|instrumentation\.server)(?:\/index)?\.\w+$/,
      names: /^(?:handle(?:Error|Fetch|ValidationError)?|init|reroute|transport)$/,
    },
    { what: "a service worker", path: /^service-worker(?:\/index)?\.\w+$/ },
  ],
  /** The folder `[id=integer]` asks for `params/integer`. */
  *links({ files, has }) {
    for (const from of files) {
      const [, home, folders = ""] = /^(.*?)\broutes\/(.*=.*)\/\+[^/]+$/.exec(from) ?? [];
      for (const [, matcher] of folders.matchAll(/=(\w+)\]/g)) {
        const to = [".ts", ".js"].map((ending) => `${home}params/${matcher}${ending}`).find(has);
        if (to) yield { from, to, kind: "convention", line: 1, name: "match" };
      }
    }
  },
});
