import type { Route } from "@rie/frameworks/routes";
import type { Style } from "../../text/style.ts";

export interface RouteEntry {
  /** `ALL` takes every method. */
  readonly method: string;
  /** With every prefix, and with parameters as the source spells them. A part that cannot be read is `<unknown>`. */
  readonly path: string;
  /** `path#Owner.name`. For a handler without a name, the symbol or the file around it. */
  readonly handler: string;
  /** In the order in which they run. A library's go by its name for them. */
  readonly middleware: string[];
  /** Where the route is registered. */
  readonly file: string;
  readonly line: number;
  readonly framework: string;
  /** Set when the path or the method has a part that cannot be read. */
  readonly unknown?: true;
}

export function routeEntry({ method, path, handler, middleware, file, line, framework, isUnknown }: Route): RouteEntry {
  const names = middleware.map(({ name }) => name);
  return {
    method,
    path,
    handler: handler.name,
    middleware: names,
    file,
    line,
    framework,
    ...(isUnknown && { unknown: true }),
  };
}

/** Most routes share their first middleware, so a list shows only the last. */
export function routeLine(
  { method, path, handler, middleware, file, line }: RouteEntry,
  style: Style,
  most = 2,
): string {
  const place = handler === file || handler.startsWith(`${file}#`) ? `line ${line}` : `${file}:${line}`;
  const names = middleware.slice(-most).map((name) => name.slice(name.indexOf("#") + 1));
  const before = middleware.length > most ? [`${middleware.length - most} more`, ...names] : names;
  return `  ${method} ${path}  ${handler} ${style.faint(`(${place}${before.length === 0 ? "" : `, after ${before.join(", ")}`})`)}`;
}
