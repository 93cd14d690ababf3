import type { Link } from "@rie/model";
import { definePlugin, type Facts } from "../plugin.ts";
import { offers } from "./named-symbols.ts";
import { throughAlias } from "./script-paths.ts";
import { linkTo, moduleAt, placeOf, textsOf } from "./targets.ts";

const fenced = /^[ \t]*(`{3,}|~{3,})[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))/gm;
const loading =
  /(?:^[ \t]*import\s+(?:([^"';]*?)\bfrom\s*)?["']|^<<<[ \t]*|<!--\s*@include:\s*|^@\[code[^\]\n]*\]\()([^\s"'#{)?[]+)/gm;

/** The generators that compile Markdown like a component, with imports and with snippets from other files. */
export const markdownPages = definePlugin({
  name: "Markdown pages",
  enabledBy: ["vitepress", "vuepress", "@docusaurus/core", "mdsvex", "@slidev/cli", "unplugin-vue-markdown"],
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.(?:md|svx)$/, /\bimport\s|^<<<|@include:|^@\[code/m)) {
      const prose = text.replace(fenced, (block) => " ".repeat(block.length));
      for (const { 0: whole, 1: clause = "", 2: name = "", index } of prose.matchAll(loading))
        yield* linksOf(facts, from, index + whole.length - name.length, name, clause);
    }
  },
});

/** A name gets no place for a rename, since its uses in the page would stay behind. */
function linksOf(facts: Facts, from: string, start: number, text: string, clause: string): Link[] {
  const site = text.startsWith("@site/") ? "@site".length : 0;
  const written = throughAlias(facts, { from, start: start + site, text: text.slice(site) });
  const place = written && placeOf(written);
  const to = moduleAt(facts, place) ?? moduleAt(facts, place && `${place}/index`);
  if (!written || to === undefined) return [];
  const link = linkTo(facts, written, to, "page");
  const names = [...(/\{([^}]*)/.exec(clause)?.[1] ?? "").matchAll(/(?:^|,)\s*(?:type\s+)?([\w$]+)/g)];
  return [
    link,
    ...names.flatMap(([, name = ""]) => (offers(facts, to, name) ? { ...link, spelling: undefined, name } : [])),
  ];
}
