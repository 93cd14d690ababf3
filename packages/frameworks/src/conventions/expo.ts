import { definePlugin } from "../plugin.ts";

export const expoRouter = definePlugin({
  name: "Expo Router",
  enabledBy: ["expo-router"],
  places: [
    { what: "a layout", path: /^app\/(?:.*\/)?_layout\./, names: /^default$/, wraps: "tree" },
    { what: "a route", path: /^app\//, names: /^(?:default|GET|POST|PUT|PATCH|DELETE|ErrorBoundary)$/ },
  ],
});

export const expo = definePlugin({
  name: "Expo",
  enabledBy: ["expo"],
  onlyServes: true,
  places: [{ what: "the application", path: /^App\.[jt]sx?$/, need: "guess" }],
});
