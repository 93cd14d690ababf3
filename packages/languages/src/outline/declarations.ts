import type { OutlineSymbol } from "@rie/model";
import { signatureEnd } from "./extents.ts";
import { formOf } from "./forms.ts";

type Kind = OutlineSymbol["kind"];

export interface Declared {
  readonly name: string;
  readonly kind: Kind;
  readonly exported: boolean;
  /** Where the declaration names its owner itself, as a Go method does. */
  readonly owner?: string | undefined;
}

const keywords: readonly (readonly [Kind, string])[] = [
  ["enum", "enum class|const enum|enum"],
  ["class", "class(?! (?:func|var) )|struct|record|object|union|actor|contract|mixin"],
  ["interface", "interface|trait|protocol"],
  ["namespace", "namespace|module|mod|defmodule|extension"],
  ["function", "function\\*?|func|fun|fn|defp?|sub|proc|macro_rules!"],
  ["type", "typealias|type"],
  ["variable", "const|let|var|val|static"],
];
const modifiers =
  "(?:(?:export|default|declare|pub(?:\\([^)]*\\))?|public|private|protected|internal|static|final|abstract|sealed|open|override|async|unsafe|const(?= fn)|extern|inline|suspend|data|partial|local|readonly|virtual|case|fileprivate(?:\\(set\\))?|private\\(set\\)|mutating|nonisolated|indirect|lazy|weak|class(?= (?:func|var))|@\\w+(?= (?:[a-z]+ )*(?:func|var|let|class|struct|enum|protocol) ))\\s+)*";
const byKeyword = keywords.map(
  ([kind, words]) =>
    [
      kind,
      new RegExp(`^${modifiers}(?:${words})\\s+(?:<[^>]*>\\s*|mut\\s+|self\\.)?([\\p{L}_$][\\p{L}\\d_$]*)`, "u"),
    ] as const,
);
const statementWords =
  /^(?:if|else|for|foreach|while|switch|catch|return|throw|new|await|yield|case|do|with|using|import)\b/;

/** What a line declares. `owner` is the kind of the declaration around it. */
export function declaredOn(file: string, lines: readonly string[], line: number, owner?: Kind): Declared | undefined {
  const written = (lines[line - 1] ?? "").slice(0, 400);
  const text = written.trim();
  // An indented line outside every declaration is a statement's, unless the code is a page's script.
  if (text === "" || owner === "variable" || (!owner && /^\s/.test(written) && !/\.(?:vue|svelte|astro)$/.test(file)))
    return undefined;
  const declared = (kind: Kind, name: string, own?: string): Declared => {
    const isMember = kind === "function" && (own !== undefined || (owner !== undefined && owner !== "namespace"));
    const exported = own === undefined && isExported(file, text, name);
    if (isMember) return { name, kind: "method", owner: own, exported };
    return { name, kind: kind === "variable" && owner ? "property" : kind, owner: own, exported };
  };
  const form = formOf(file, text);
  if (form) return declared(form.kind, form.name, form.owner);
  // C may give a function's result a line of its own.
  if (/^static [\w *]+$/.test(text)) return undefined;

  // `static int count(…)` is no variable named `int`.
  const callable = statementWords.test(text)
    ? undefined
    : /^(?:[\w$<>[\],.?*&:~@ ]+[ *&:])?([\w$#~]+)(?:<[^()]*>)?\s*\(/.exec(text)?.[1];
  for (const [kind, pattern] of byKeyword) {
    const name = pattern.exec(text)?.[1];
    if (name === undefined || (kind === "variable" && callable)) continue;
    return declared(kind === "variable" && /=\s*(?:async\b|function\b)|=.*=>/.test(text) ? "function" : kind, name);
  }
  const isMemberHead = owner !== undefined && owner !== "enum" && !/\.(?:pyi?|rb)$/.test(file) && !/^@\w+\(/.test(text);
  if (callable && (isMemberHead || (opensBody(lines, line) && !/=>|\bfunction\b/.test(text))))
    return declared("function", callable);
  const constant = owner ? undefined : /^([A-Z][A-Z\d_]+)\s*(?::[^=]+)?=(?!=)/.exec(text)?.[1];
  return constant ? declared("variable", constant) : undefined;
}

function opensBody(lines: readonly string[], line: number): boolean {
  const end = signatureEnd(lines, line);
  return /\)[^;()]*\{/.test((lines[end - 1] ?? "").slice(0, 400)) || /^\s*\{/.test(lines[end] ?? "");
}

function isExported(file: string, text: string, name: string): boolean {
  if (file.endsWith(".go")) return /^\p{Lu}/u.test(name);
  if (/\.(?:[cm]?[jt]sx?|vue|svelte|astro|rs|zig|java|cs)$/.test(file))
    return /^(?:export(?! default)|pub|public)\s/.test(text);
  return !name.startsWith("_") && !/^(?:private|internal|static|local|defp)\b/.test(text);
}
