import { count, listed, type MemberChange } from "@rie/model";
import type { List, Page } from "../../../text/page.ts";
import type { Style } from "../../../text/style.ts";
import { folded } from "../../editing/findings-text.ts";
import type { ApiEntry, ChangedFile, ChangedRoute, Review } from "../result.ts";
import { errorText, excerpts, signs, summaryOf, symbolWords } from "./wording.ts";

const longestSignature = 110;
const mostMembers = 3;
const mostSymbols = 4;

export function reviewPage(review: Review, style: Style): Page {
  const { since, totals, libraries, api } = review;
  if (totals.files === 0) return [`Nothing has changed since ${since}.`];
  const list = (title: string, total: number, items: readonly string[], weight = 1): List => ({
    weight,
    title: style.strong(`${title} (${total}):`),
    total,
    items: items.map((item) => `  ${item}`),
  });
  const bumped = libraries.filter(({ bump }) => bump !== "none");
  const showsEntries =
    libraries.length > 1 || new Set(api.map(({ entry }) => entry)).size > 1 || api[0]?.entry !== libraries[0]?.name;
  return [
    `${count(totals.files, "file")} changed since ${since}: ${summaryOf(review)}`,
    libraries.length > 1 &&
      bumped.length > 0 &&
      `Bumps: ${listed(
        bumped.map(({ name, bump }) => `${name} ${bump}`),
        8,
      )}`,
    list(
      "New errors",
      totals.errors,
      review.errors.map((one) => `${one.file}:${one.line} ${errorText(one)}`),
      2,
    ),
    {
      title: style.strong("Warnings:"),
      items: folded(review.warnings).map(
        ({ file, line, message }) => `  ${file ? `${file}${line ? `:${line}` : ""} ` : ""}${message}`,
      ),
    },
    list(
      "Public API",
      totals.api,
      api.map((one) => apiItem(one, showsEntries, style)),
      4,
    ),
    list("Routes", totals.routes, review.routes.map(routeItem)),
    list(
      "Now unused",
      totals.unused,
      review.unused.map(({ symbol, kind }) => `${symbol} ${style.faint(`(${kind})`)}`),
    ),
    list(
      "Tests",
      totals.tests,
      review.tests.map(({ file }) => file),
    ),
    list("Files", totals.files, review.files.map(fileItem), 2),
  ];
}

function apiItem(change: ApiEntry, showsEntry: boolean, style: Style): string {
  const { name, entry, breaking, members = [] } = change;
  const title = `${signs[change.change]} ${style.strong(name)}${showsEntry && entry !== name ? ` in ${entry}` : ""}`;
  const verdict = (one: MemberChange): string =>
    one.breaking ? style.warning(` BREAKING${one.reason ? ` (${one.reason})` : ""}`) : "";
  if (members.length === 0) return `${title}${verdict(change)}: ${signatures(change)}`;
  const shown = members.toSorted((a, b) => Number(b.breaking) - Number(a.breaking)).slice(0, mostMembers);
  const isOwnFault = breaking && !members.some((one) => one.breaking);
  return [
    `${title}${isOwnFault ? verdict(change) : ""}`,
    ...shown.map(
      (one) =>
        `    ${signs[one.change]} ${one.name.includes(".") ? `${one.name}: ` : ""}${signatures(one)}${verdict(one)}`,
    ),
    ...(members.length > shown.length ? [`    … ${count(members.length - shown.length, "more member")}`] : []),
  ].join("\n");
}

function signatures(change: MemberChange): string {
  return [...new Set(excerpts(change, longestSignature))].filter(Boolean).join(" → ");
}

function routeItem({ change, method, path, handler, reason }: ChangedRoute): string {
  const needsHandler = change === "added" || path.includes("<unknown>");
  return `${change} ${method} ${path}${needsHandler ? `  ${handler}` : ""}${reason ? ` (${reason})` : ""}`;
}

function fileItem(one: ChangedFile): string {
  const symbols = symbolWords(one, mostSymbols).join(", ");
  const status = one.status === "modified" ? "" : ` (${one.from ? `from ${one.from}` : one.status})`;
  return `${one.file}${status}${symbols && `: ${symbols}`}`;
}
