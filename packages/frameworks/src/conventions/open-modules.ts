import { componentExtensionOf, directoryOf, type Entry, isTsOrJsFile } from "@rie/model";
import { definePlugin } from "../plugin.ts";

/** Beside the index of a package without `exports`, a file is meant to be imported by its name, as `package/node`. */
export const openPackages = definePlugin({
  name: "npm",
  entries({ graph, openPackages: open }) {
    const inRoots = graph.files.filter((file) => isTsOrJsFile(file) && open.includes(directoryOf(file)));
    const homes = new Set(inRoots.filter((file) => /(?:^|\/)index\.\w+$/.test(file)).map(directoryOf));
    return inRoots.filter((file) => homes.has(directoryOf(file))).map((file): Entry => ({ file, by: "npm" }));
  },
});

/** With these tools, Markdown or a string can name any component. */
export const namedComponents = definePlugin({
  name: "Components by name",
  enabledBy: [
    "nuxt",
    "unplugin-auto-import",
    "unplugin-vue-components",
    "vitepress",
    "vuepress",
    "mdsvex",
    "@slidev/cli",
    "@astrojs/markdoc",
  ],
  entries: ({ graph }) => graph.files.filter(componentExtensionOf).map((file): Entry => ({ file, by: "The build" })),
});
