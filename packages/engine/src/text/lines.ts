// The lines that several answers share.

import type { Miss } from "@rie/indexer";
import { baseKey, type Edge, series, some } from "@rie/model";
import type { CallEntry, Site } from "../features/calls/call-trace.ts";
import type { AssetEntry, PackageEntry, UnresolvedEntry } from "../features/imports/other-imports.ts";
import type { List, Page } from "./page.ts";
import type { Style } from "./style.ts";

export function hopLine({ from, line, statement, load, runtime_names, value_use }: Edge, style: Style): string {
  const use = value_use ? `, used at line ${value_use.line}` : "";
  const why = load === "runtime" && runtime_names.length > 0 ? `runtime: ${some(runtime_names)}${use}` : load;
  return `  ${style.strong(`${from}:${line}`)}  ${statement}  ${style.faint(`[${why}]`)}`;
}

export function missPage(miss: Miss, style: Style): Page {
  const { reason, candidates, total_candidates = 0, similar_names = [], packages = [] } = miss;
  const options = series(
    packages.map((name) => style.option("package", name)),
    "or",
  );
  if (!candidates)
    return [
      style.warning(reason),
      packages.length > 0 && `A dependency has that name: ask ${style.operation("find_module")} with ${options}.`,
      { title: "Similar:", items: similar_names.map((name) => `  ${name}`) },
    ];
  const hidden = total_candidates - candidates.length;
  return [
    style.warning(`${reason} Name one of them:`),
    { items: candidates.map((name) => `  ${name}`) },
    hidden > 0 && `… ${hidden} more: ${style.operation("find_module")} lists every symbol of a name.`,
  ];
}

export function packageList(packages: readonly PackageEntry[], total: number): List {
  const marks = ({ load, installed }: PackageEntry): string[] => [
    ...(load === "runtime" ? [] : [load]),
    ...(installed ? [] : ["not installed"]),
  ];
  return {
    title: `Packages (${total}):`,
    total,
    items: packages.map((entry) => `  ${entry.name}${marks(entry).length > 0 ? ` (${marks(entry).join(", ")})` : ""}`),
  };
}

export function assetList(assets: readonly AssetEntry[], total: number): List {
  const items = assets.map(
    ({ file, line, specifier, missing }) => `  ${file}:${line}  ${specifier}${missing ? " (missing)" : ""}`,
  );
  return { title: `Assets and unindexed files (${total}):`, total, items };
}

export function unresolvedList(unresolved: readonly UnresolvedEntry[], total: number): List {
  return {
    title: `Unresolved (${total}):`,
    total,
    items: unresolved.map(({ file, line, specifier, cause }) => `  ${file}:${line}  ${specifier} (${cause})`),
  };
}

const shownSites = 3;

/** A caller or callee with its first sites. A site's file is left out where `home` or the symbol's name shows it. */
export function callItem(entry: CallEntry, style: Style, home?: string): string {
  const { symbol, depth, resolution, sites, through, via, reason, ambiguous_sites } = entry;
  const key = (name: string): string => baseKey(name.slice(name.indexOf("#") + 1));
  const marks = [
    ...(through ? [`depth ${depth}, through ${some(through.map(key), 2)}`] : []),
    ...(resolution === "resolved"
      ? []
      : [`${resolution}${via ? `, via ${some(via.map(key), 2)}` : ""}${reason ? `: ${reason}` : ""}`]),
  ];
  const place = ({ file, line }: Site): string =>
    file === (home ?? symbol.replace(/#.*/, "")) ? String(line) : `${file}:${line}`;
  const others = [
    ...sites.slice(shownSites).map(place),
    ...(ambiguous_sites ?? []).map((site) => `${place(site)} (ambiguous)`),
  ];
  // The whole title follows, so the key can do without its short form.
  const isInTest = home === undefined && sites.every(({ test }) => test !== undefined);
  const title = ({ test }: Site, at: number): string =>
    test === undefined || home !== undefined || test === sites[at - 1]?.test
      ? ""
      : style.faint(` in ${titleText(test)}`);
  return [
    `${style.strong(isInTest ? baseKey(symbol) : symbol)}${marks.length > 0 ? style.faint(`  [${marks.join("; ")}]`) : ""}`,
    ...sites.slice(0, shownSites).map((site, at) => `  ${place(site)}${title(site, at)}: ${site.text}`),
    ...(others.length > 0 ? [`  also at ${some(others, 30)}`] : []),
  ].join("\n");
}

export function titleText(title: string): string {
  return `"${title.length > 60 ? `${title.slice(0, 59)}…` : title}"`;
}

export function totalsLine(totals: Readonly<Record<string, number>>, names: readonly string[]): string {
  return names
    .filter((name) => totals[name])
    .map((name) => `${totals[name]} ${name}`)
    .join(", ");
}
