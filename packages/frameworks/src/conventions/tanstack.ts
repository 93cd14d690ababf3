import { definePlugin } from "../plugin.ts";

export const tanStackRouter = definePlugin({
  name: "TanStack Router",
  enabledBy: ["@tanstack/react-start", "@tanstack/solid-start", "@tanstack/router-plugin"],
  onlyServes: true,
  places: [
    { what: "a route", path: /^routes\/(?:[^-/][^/]*\/)*[^-/][^/]*$/, names: /^Route$/ },
    { what: "a part of the application", path: /^(?:router|start|client|server)\./, need: "optional" },
  ],
});
