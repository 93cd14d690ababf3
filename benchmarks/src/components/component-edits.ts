import { declarationsIn } from "../projects/declarations.ts";
import { type Change, insertion, isTyped, isVue, type Kind, type Source, wordPattern } from "./source.ts";

/** It is apart, since it hides a file's other errors. */
export const brokenTag: Kind = atClosingTags((source, start) => ({ source, start, end: start + 6, text: "</dvi>" }));

export const addedMarkup: Kind = atClosingTags((source, at) => insertion(source, at, "<span>Seeded</span>"));

export const wrongTypeInScript: Kind = inScript(';void ("" satisfies number);');

export const breakingInComponents: Record<string, Kind> = {
  "misspelt name in a template": eachBinding(({ source, useEnd }) => insertion(source, useEnd, "Seeded")),
  "local renamed in the script only": eachBinding(({ source, nameEnd }) => insertion(source, nameEnd, "Seeded")),
  "wrong type in a template": atClosingTags((source, at) => insertion(source, at, shown(source, "(1).trim()"))),
  "wrong type in a script": wrongTypeInScript,
};

export const harmlessInComponents: Record<string, Kind> = {
  "added markup": addedMarkup,
  "added binding": eachBinding(({ source, name }) => {
    const at = source.markup.lastIndexOf("</div>");
    return at < 0 ? [] : insertion(source, at, shown(source, `typeof ${name}`));
  }),
  "renamed local": eachBinding(({ source, name }) => {
    const { text } = source;
    // A key, a shorthand, an attribute, a store or a prop of that name would change its meaning.
    const word = wordPattern(name);
    if (new RegExp(`${word}(?:[:=]|\\s*[,}])|(?:[:$/']|export \\w+ )${name.replaceAll("$", "\\$")}`).test(text))
      return [];
    return { source, start: 0, end: text.length, text: text.replace(new RegExp(word, "g"), "$&Seeded") };
  }),
  "added statement in a script": inScript(";void (1 satisfies number);"),
};

/** A top-level name of a component's script, and the first expression of its template that starts with it. */
interface Binding {
  readonly source: Source;
  readonly name: string;
  readonly nameEnd: number;
  readonly useEnd: number;
}

function eachBinding(change: (binding: Binding) => Change | Change[]): Kind {
  return ({ components }) =>
    components.flatMap((source) => {
      const opening = isVue(source) ? '(?:\\{\\{ *|\\s(?:[:@]|v-)[\\w:.-]+=")' : "(?:[=>]\\s*\\{|\\{#(?:if|each) )";
      return declarationsIn(source.file, source.text).flatMap(({ name, nameEnd, symbol }) => {
        const use = symbol.endsWith(`#${name}`) && new RegExp(`${opening}!?${wordPattern(name)}`).exec(source.markup);
        return use ? change({ source, name, nameEnd, useEnd: use.index + use[0].length }) : [];
      });
    });
}

function atClosingTags(change: (source: Source, at: number) => Change): Kind {
  return ({ components }) =>
    components.flatMap((source) => [...source.markup.matchAll(/<\/div>/g)].map(({ index }) => change(source, index)));
}

function inScript(statement: string): Kind {
  return ({ components }) =>
    components.filter(isTyped).flatMap((source) => {
      const last = source.script.statements.at(-1);
      return last ? insertion(source, last.end, statement) : [];
    });
}

function shown(source: Source, expression: string): string {
  return `<span>${isVue(source) ? `{{ ${expression} }}` : `{${expression}}`}</span>`;
}
