import { groupBy, isInside, type Link, memoizeWeak } from "@rie/model";
import { definePlugin, type Facts } from "../plugin.ts";
import { stringsIn } from "./strings.ts";
import { homeOf, linkTo, textsOf } from "./targets.ts";

/** Views and templates name a template, or a static file, from the folder that holds all of an application's. */
export const templates = definePlugin({
  name: "Templates",
  enabledBy: ["django", "flask", "jinja2", "fastapi", "starlette", "quart"],
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.py$/, /\.(?:html|txt|j2|jinja2?|xml)["']/))
      for (const { start, text: name } of stringsIn(from, text)) yield* linksTo(facts, from, start, "templates", name);
    for (const [from, text] of textsOf(facts, templateFile, /\{[%{]/)) {
      for (const { 0: whole, 1: tag, 2: name = "", index } of withoutComments(text).matchAll(naming))
        yield* linksTo(facts, from, index + whole.length - name.length, tag ? "templates" : "static", name);
    }
  },
});

export const templateFile = /(?:^|\/)templates\/.*\.(?:html?|txt|j2|jinja2?|xml)$/;

const naming =
  /(?:\{%-?\s*(?:(extends|include|import|from)|static)\s+|url_for\(["']static["'],\s*(?:filename|path)=)["']([^"'\n]+)/g;

export function withoutComments(text: string): string {
  return text.replace(/\{#.*?#\}|\{% comment\b[\s\S]*?\{% endcomment %\}/g, (found) => " ".repeat(found.length));
}

function linksTo(facts: Facts, from: string, start: number, folder: string, text: string): Link[] {
  const found = byName(facts).get(`${folder}/${text}`) ?? [];
  return found
    .filter((to) => isInside(to, homeOf(facts, from)))
    .map((to) =>
      linkTo(facts, { from, start, text, base: to.slice(0, -text.length - 1), isConfined: true }, to, "template"),
    );
}

const byName = memoizeWeak(({ files }: Facts) =>
  groupBy(files, (file) => /(?:^|\/)((?:templates|static)\/.*)/.exec(file)?.[1]),
);
