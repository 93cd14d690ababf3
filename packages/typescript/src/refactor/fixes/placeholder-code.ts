import { quoted, type Style } from "../print-imports.ts";
import type { Placeholder } from "./placeholder.ts";

export function placeholderCode(value: Placeholder, style: Style): string {
  switch (value.kind) {
    case "code":
      return value.code;
    case "string":
      return quoted(value.value, style);
    case "function":
      return `() => { ${notImplemented(style)} }`;
    case "object":
      return value.properties.length === 0
        ? "{}"
        : `{ ${value.properties.map((entry) => propertyCode(entry, style)).join(", ")} }`;
  }
}

export function propertyCode([name, value]: readonly [string, Placeholder], style: Style): string {
  return `${keyCode(name, style)}: ${placeholderCode(value, style)}`;
}

export function keyCode(name: string, style: Style): string {
  return /^[\p{ID_Start}_$#][\p{ID_Continue}$]*$/u.test(name) ? name : quoted(name, style);
}

export function notImplemented(style: Style): string {
  return `throw new Error(${quoted("not implemented", style)})${style.end}`;
}
