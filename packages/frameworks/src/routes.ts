export { findRoutes } from "./routes/find-routes.ts";
export { hasMatcher, matchRoutes, pathOfUrl } from "./routes/match.ts";
export { unknownPart } from "./routes/paths.ts";
export type { Route, RouteCode, RouteTable } from "./routes/route.ts";
