import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, scope, text } from "../../operation/inputs.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { routeLine } from "./route-entry.ts";
import type { Routes } from "./routes.ts";

const input = z.strictObject({
  url: text("A concrete path or a whole address. The route that serves it comes first").optional(),
  method: text("An HTTP method").optional(),
  scope,
  ...paging,
});

export type RoutesInput = z.output<typeof input>;

export const findRoutes = defineOperation({
  name: "find_routes",
  command: "routes [url]",
  description: "The HTTP routes, with whole paths, handlers and middleware. With `url`, those that serve it.",
  effect: "read",
  input,
  examples: [{}, { url: "/api/users/7", method: "PUT" }],
  run: async (session, given) => (await import("./routes.ts")).listRoutes(await session.index("references"), given),
  restsOn({ routes, total }: Routes) {
    const files = routes.map(({ file }) => file);
    return total === 0 ? { wholeGraph: true } : { importsOf: files, importersOf: files };
  },
  render: renderRoutes,
});

function renderRoutes(
  { routes, total, routes_searched, similar_routes }: Routes,
  { url, method }: RoutesInput,
  style: Style,
): Page {
  if (routes_searched === 0) return ["No route of a framework that RIE knows was found."];
  const asked = [method?.toUpperCase(), url].filter(Boolean).join(" ");
  if (total === 0) {
    return [
      `None of ${count(routes_searched, "route")} serves ${asked}.`,
      { title: "Similar:", items: similar_routes.map((route) => routeLine(route, style)) },
    ];
  }
  const order = url !== undefined && total > 1 ? ", in the order in which they are tried" : "";
  const title = `${count(total, "route")}${asked === "" ? "" : ` for ${asked}`}${order}:`;
  return [
    {
      title: style.strong(title),
      items: routes.map((route) => routeLine(route, style, url === undefined ? undefined : 20)),
      total,
    },
  ];
}
