export type { Cut, Hazard, Import, ViewData } from "./data.ts";
export { generatorTag, viewHtml } from "./html.ts";
