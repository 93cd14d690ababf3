import { definePlugin } from "../plugin.ts";

/** Qwik City lays its files out in the same way. */
export const solidStart = definePlugin({
  name: "The file router",
  enabledBy: ["@solidjs/start", "@builder.io/qwik-city", "@qwik.dev/router"],
  onlyServes: true,
  places: [{ what: "a route", path: /^(?:routes\/|(?:app|root|entry[.-][\w.-]+)\.[jt]sx$)/, need: "optional" }],
});
