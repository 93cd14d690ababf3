import { definePlugin } from "../plugin.ts";

const names =
  /^(?:default|(?:client)?(?:[lL]oader|[aA]ction)|meta|links|headers|middleware|ErrorBoundary|HydrateFallback|Layout)$/;

export const reactRouter = definePlugin({
  name: "React Router",
  enabledBy: ["@react-router/dev", "@remix-run/react"],
  onlyServes: true,
  places: [
    { what: "a part of the application", path: /^app\/(?:root|routes|entry\.(?:client|server))\.\w+$/, names },
    { what: "a route", path: /^app\/routes\/(?:[^/]+|.*\/(?:route|index)\.\w+)$/, names },
    { what: "a route", path: /^app\/routes\//, need: "optional" },
  ],
});
