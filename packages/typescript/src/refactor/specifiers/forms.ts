import path from "node:path";
import { directoryOf, formatLetterOf, withoutExtension } from "@rie/model";

/** The ways in which a specifier can end for a source. `folder` is there for an index file only. */
export function formsOf(source: string): { folder: string[]; stem: string; emitted: string } {
  const stem = withoutExtension(source);
  const folder = path.posix.basename(stem) === "index" ? [directoryOf(stem)] : [];
  return { folder, stem, emitted: `${stem}.${formatLetterOf(source)}js` };
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(?:\/|$)/.test(specifier);
}

export function relativeSpecifier(from: string, target: string): string {
  // Made-up folders above the root keep the `..` of a target outside it.
  const base = "/_".repeat(target.split("/").filter((name) => name === "..").length + 1);
  const route = path.posix.relative(`${base}/${directoryOf(from)}`, `${base}/${target}`);
  if (route === "") return ".";
  return isRelative(route) ? route : `./${route}`;
}

/** Of a bare specifier. */
export function packageName(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
