export { findRoutes } from "./routes/find-routes.ts";
export { matchRoutes, pathOfUrl } from "./routes/match.ts";
export type { Route, RouteCode, RouteTable } from "./routes/route.ts";
