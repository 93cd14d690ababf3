import type { Link } from "@rie/model";
import { definePlugin, type Facts } from "../plugin.ts";
import { builtPathLinks, joinedFrom } from "./joined-paths.ts";
import { moduleLink, packageFolder } from "./named-symbols.ts";
import { codeBefore, type Literal, stringsIn } from "./strings.ts";
import { filesBelow, textsOf } from "./targets.ts";

/** What Python loads by a dotted name in a string, or by a path from `__file__`. */
export const pythonPaths = definePlugin({
  name: "Paths in Python",
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.py$/, /__file__|import_module|["']\w+[.:]\w/)) {
      const strings = stringsIn(from, text);
      const folders = text.includes("__file__") ? foldersIn(text) : undefined;
      for (const [at, literal] of strings.entries()) {
        if (/\s/.test(literal.text)) continue;
        const before = codeBefore(text, literal).replace(/\b[rf]$/, "");
        const start = folders && startOf(before, folders);
        if (start)
          yield* builtPathLinks(facts, { from, via: start.via, ...joinedFrom(text, strings, at, start.joint) });
        else yield* namedModules(facts, from, literal, before);
      }
    }
  },
});

const importing = /\b(?:import_module|__import__|import_string|run_module|patch|setattr|from_object|include)\(\s*$/;

function namedModules(facts: Facts, from: string, { start, text }: Literal, before: string): Link[] {
  const isImported = importing.test(before);
  const [, parent] = /^([\w.]+)\.(?:\{[^}]*\}|%s|\*)?$/.exec(text) ?? [];
  // Loggers, endpoints and tasks are named like modules, and load none.
  if (/(?:\b(?:getLogger|get_logger|url_for|reverse\w*|redirect|assertLogs)\(|\b(?:name|logger)=)\s*$/.test(before))
    return [];
  if (parent !== undefined && (isImported || /\.\w/.test(parent))) {
    const folder = packageFolder(facts, from, parent);
    // The computed part is a name in a module, as in the `f"shop.jobs.{name}"` that a queue is given.
    const module = folder === undefined ? moduleLink(facts, { from, start, text: parent }, "path") : undefined;
    if (module) return [module];
    const line = facts.lines(from).lineAt(start);
    const modules = folder === undefined ? [] : filesBelow(facts, folder).filter((file) => file.endsWith(".py"));
    return modules.map((to) => ({ from, to, kind: "pattern", line }));
  }
  const isName = /^\w+(?:[.:]\w+)+$/.test(text) || (/^\w+$/.test(text) && /\bimport_module\(\s*$/.test(before));
  if (!isName) return [];
  const link = moduleLink(facts, { from, start, text }, "path", isImported);
  // Two words such as "auth.login" are more often a key than a module and a name in it.
  return link && (isImported || link.name === undefined || /:|\..*\./.test(text)) ? [link] : [];
}

const ownPath = String.raw`(?:\w+\.)?Path\(__file__\)(?:\.(?:resolve|absolute)\(\))?`;
const parents = String.raw`(?:\.parent\b|\.parents\[\d\]|\.resolve\(\))`;
const dirnames = String.raw`(?:(?:[\w.]+\.)?(?:dirname|abspath|realpath)\()+__file__\)+`;
const folder = `${ownPath}${parents}+|${dirnames}`;
const anchor = String.raw`(${folder}|\b\w+)`;
const divided = new RegExp(String.raw`${anchor}\s*/\s*$`);
const joined = new RegExp(String.raw`\bjoin\(\s*${anchor}\s*,\s*$|${anchor}\.joinpath\(\s*$`);
const sibling = new RegExp(String.raw`${ownPath}\.with_name\(\s*$`);

/** The constants that hold the file's folder or one above it, with the way there. */
function foldersIn(text: string): Map<string, string> {
  const found = text.matchAll(new RegExp(String.raw`^[ \t]*(\w+)(?:: \w+)? = (${folder})[ \t]*\r?$`, "gm"));
  return new Map([...found].map(([, name = "", value = ""]) => [name, wayOf(value)]));
}

function wayOf(expression: string): string {
  const steps = [...expression.matchAll(/\.parents\[(\d)\]|\.parent\b|dirname\(/g)];
  return "../".repeat(
    Math.max(
      0,
      steps.reduce((sum, [, more]) => sum + 1 + Number(more ?? 0), -1),
    ),
  );
}

function startOf(before: string, folders: ReadonlyMap<string, string>): { via: string; joint: RegExp } | undefined {
  if (sibling.test(before)) return { via: "", joint: /^(?!)/ };
  const isDivided = /\/\s*$/.test(before);
  const [, one, other] = (isDivided ? divided : joined).exec(before) ?? [];
  const name = one ?? other ?? "";
  const via = name.includes("__file__") ? wayOf(name) : folders.get(name);
  return via === undefined ? undefined : { via, joint: isDivided ? /^\s*\/\s*/ : /^\s*,\s*/ };
}
