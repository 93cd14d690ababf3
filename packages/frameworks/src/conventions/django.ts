import { baseNameOf, directoryOf, groupBy, type Link } from "@rie/model";
import { isConfig } from "../links/config-files.ts";
import { offers } from "../links/named-symbols.ts";
import { linkTo, textsOf } from "../links/targets.ts";
import { templateFile, withoutComments } from "../links/templates.ts";
import { definePlugin, type Facts } from "../plugin.ts";

const command = /(?:^|\/)management\/commands\/[^_/][^/]*\.py$/;
const tagLibrary = /(?:^|\/)templatetags\/(?:.*\/)?[^_/][^/]*\.py$/;
const migration = /(?:^|\/)migrations\/[^_/][^/]*\.py$/;

export const django = definePlugin({
  name: "Django",
  enabledBy: ["django"],
  places: [
    { what: "a management command", path: command, names: /^Command$/ },
    { what: "a template tag library", path: tagLibrary, names: /^register$/ },
    { what: "a migration", path: migration, names: /^Migration$/ },
    { what: "an admin module", path: /(?:^|\/)admin(?:\/__init__)?\.py$/, sign: /admin\.(?:site\.)?register/ },
    { what: "an application's models", path: /(?:^|\/)models(?:\/__init__)?\.py$/, sign: /^class .*Model\b/m },
    { what: "an application's config", path: /(?:^|\/)apps\.py$/, sign: /AppConfig/ },
    { what: "a table of routes", path: /(?:^|\/)urls\.py$/, names: /^urlpatterns$/, need: "optional" },
    { what: "settings", path: /(?:^|\/)(?:settings(?:\/[^/]+)?|wagtail_hooks)\.py$/, need: "guess", isForAll: true },
  ],
  registers: /^(?:receiver|admin\.register|register\.\w+)$/,
  *links(facts) {
    yield* tagLinks(facts);
    yield* commandLinks(facts);
    yield* migrationLinks(facts);
  },
});

/** `{% load money %}` names a library, and `{{ price|euros }}` a function of it. */
function* tagLinks(facts: Facts): Iterable<Link> {
  const libraries = groupBy(
    facts.files.filter((file) => tagLibrary.test(file)),
    (file) => file.replace(/^.*templatetags\/|\.py$/g, "").replaceAll("/", "."),
  );
  for (const [from, written] of textsOf(facts, templateFile, /\{%\s*load\b/)) {
    const text = withoutComments(written);
    for (const { 0: name, index: start } of text.matchAll(/(?<=\{%\s*load\s[\w.\s]*)(?<![\w.])[\w.]+/g)) {
      for (const to of libraries.get(name) ?? []) {
        const base = to.slice(0, -name.length - "/.py".length);
        yield linkTo(facts, { from, start, text: name, base, isConfined: true }, to, "template", "dotted");
        yield* tagUses(facts, from, text, to);
      }
    }
  }
}

/** A function that is registered under another name keeps that one. */
const registered =
  /^@register\.\w+(?!\w)(?!\(\s*name=|.*\bname=|(?<=filter|\.tag)\(\s*["']).*\r?\n(?:@.*\r?\n)*def (\w+)/gm;

function* tagUses(facts: Facts, from: string, text: string, to: string): Iterable<Link> {
  const code = `${facts.text(to) ?? ""}\n${facts.formerText(to) ?? ""}`;
  const names = new Set([...code.matchAll(registered)].map(([, name]) => name));
  for (const tag of text.matchAll(/\{[{%].*?[%}]\}/g)) {
    const uses = /^\{%\s*load\b.*\bfrom\b/.test(tag[0]) ? /\w+(?=.*\bfrom\b)/g : /(?<=\|\s*|^\{%\s*)\w+/g;
    for (const { 0: name, index } of tag[0].matchAll(uses)) {
      const nameAt = tag.index + index;
      if (names.has(name)) yield { from, to, kind: "template", line: facts.lines(from).lineAt(nameAt), name, nameAt };
    }
  }
}

function* commandLinks(facts: Facts): Iterable<Link> {
  const commands = groupBy(
    facts.files.filter((file) => command.test(file)),
    (file) => baseNameOf(file).slice(0, -".py".length),
  );
  if (commands.size === 0) return;
  for (const from of facts.files.filter((file) => file.endsWith(".py") || isConfig(file))) {
    const calls = (facts.text(from) ?? "").matchAll(
      /(?:\bcall_command\(\s*["']|^[^#\n]*\b(?:manage\.py|django-admin) +)(\w+)/gm,
    );
    for (const { 0: whole, 1: text = "", index } of calls) {
      for (const to of commands.get(text) ?? []) {
        const written = {
          from,
          start: index + whole.length - text.length,
          text,
          base: directoryOf(to),
          isConfined: true,
        };
        yield linkTo(facts, written, to, from.endsWith(".py") ? "path" : "config", "dotted");
      }
    }
  }
}

/** A migration names those before it, and the models that it creates. Databases keep both names, so no edit respells them. */
function* migrationLinks(facts: Facts): Iterable<Link> {
  const appOf = (file: string): string => directoryOf(directoryOf(file));
  const all = facts.files.filter((file) => migration.test(file));
  const byName = groupBy(all, (file) => `${baseNameOf(appOf(file))} ${baseNameOf(file)}`);
  for (const [app, files] of groupBy(all, appOf)) {
    const history = files.map((file) => facts.text(file) ?? "").join("\n");
    const gone = new Set(
      [...history.matchAll(/(?:DeleteModel\(\s*name|RenameModel\(\s*old_name)=["'](\w+)/g)].map(([, name]) => name),
    );
    for (const from of files) {
      const text = facts.text(from) ?? "";
      const lineAt = (offset: number): number => facts.lines(from).lineAt(offset);
      // A squashed migration outlives those that it replaces.
      const needs = text.replace(/\breplaces\s*=\s*\[[^\]]*\]/, (found) => " ".repeat(found.length));
      for (const { 1: label, 2: name, index } of needs.matchAll(/\(\s*["'](\w+)["'],\s*["'](\w+)["']\s*\)/g))
        for (const to of byName.get(`${label} ${name}.py`) ?? [])
          yield { from, to, kind: "convention", line: lineAt(index) };
      const to = `${app}/models.py`;
      for (const { 0: whole, 1: name = "", index } of text.matchAll(
        /(?:CreateModel\(\s*name|RenameModel\([^)]*new_name)=["'](\w+)/g,
      ))
        if (!gone.has(name) && offers(facts, to, name))
          yield { from, to, kind: "migration", line: lineAt(index + whole.length), name };
    }
  }
}
