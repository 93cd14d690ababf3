import { definePlugin } from "../plugin.ts";

export const gatsby = definePlugin({
  name: "Gatsby",
  enabledBy: ["gatsby"],
  onlyServes: true,
  places: [
    { what: "a page", path: /^(?:pages|api)\//, names: /^(?:default|query|Head|getServerData)$/ },
    { what: "a hook", path: /^(?:gatsby-(?:node|browser|ssr|config)|html)\.\w+$/ },
  ],
});
