export type { Cut, Hazard, Import, Load, ViewData } from "./data.ts";
export { generatorTag, viewHtml } from "./html.ts";
