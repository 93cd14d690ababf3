export { outlineByRegex } from "./outline/outline-by-regex.ts";
