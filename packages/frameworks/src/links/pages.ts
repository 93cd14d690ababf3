import path from "node:path";
import { ancestorsOf, type Link } from "@rie/model";
import { definePlugin, type Facts } from "../plugin.ts";
import { fileAt, homeOf, linkTo, moduleAt, placeOf, textsOf } from "./targets.ts";

const address =
  /<!--[\s\S]*?-->|(?:<(?:script|link|img|source|iframe)\b[^>]*?\s(?:src|href)\s*=\s*["']?|(\bfrom\s*|\bimport\s*\(?\s*)["'](?=[./]))([^"'\s>?#]+)/gi;

/** The scripts, styles and images of HTML pages. */
export const pages = definePlugin({
  name: "HTML",
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.html?$/, /src|href|import/i)) {
      for (const { 0: whole, 1: statement, 2: name, index } of text.matchAll(address)) {
        if (name === undefined || /^(?:[a-z]+:|\/\/)/i.test(name)) continue;
        const link = linkAt(facts, from, index + whole.length - name.length, name, statement !== undefined);
        if (link) yield link;
      }
    }
  },
});

/** An address from the site's root may start at any folder above the page, or at the files that are served as they are. */
function linkAt(facts: Facts, from: string, start: number, name: string, isImport: boolean): Link | undefined {
  const root = /^(?:%[\w.]+%)?\//.exec(name)?.[0] ?? "";
  const served = ["public", "static"].map((folder) => path.posix.join(homeOf(facts, from), folder));
  for (const base of root === "" ? [undefined] : [...ancestorsOf(from), ...served]) {
    const written = { from, start: start + root.length, text: name.slice(root.length), base, isConfined: root !== "" };
    const to = (isImport ? moduleAt : fileAt)(facts, placeOf(written));
    if (to !== undefined) return linkTo(facts, written, to, "page");
  }
  return undefined;
}
