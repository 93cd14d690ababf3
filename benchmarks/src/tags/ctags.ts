import { execFileSync } from "node:child_process";

/** A function, a method or a type, as a judge lists it. The line is that of its name. */
export interface Tag {
  readonly file: string;
  readonly line: number;
  readonly name: string;
}

/** The judge's name for each language, with the kinds that count. A prototype and a macro are not among its defaults. */
const kinds: Readonly<Record<string, readonly string[]>> = {
  "C#": ["class", "struct", "interface", "enum", "typedef", "method"],
  C: ["function", "struct", "union", "enum", "typedef"],
  "C++": ["function", "class", "struct", "union", "enum", "typedef"],
  PHP: ["class", "interface", "trait", "function"],
  Ruby: ["class", "method", "singletonMethod"],
};

/** Needs Universal Ctags on the PATH. */
export function ctags(root: string, files: readonly string[]): Tag[] {
  const args = [
    "--options=NONE",
    "--quiet",
    "--output-format=json",
    "--fields=+nKl",
    "--extras=-{anonymous}",
    "-L",
    "-",
  ];
  const output = execFileSync("ctags", [...args, "-f", "-"], {
    cwd: root,
    input: files.join("\n"),
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
  return output
    .split("\n")
    .flatMap((row): { name: string; path: string; line: number; kind: string; language: string }[] =>
      row ? [JSON.parse(row)] : [],
    )
    .filter(({ language, kind, name }) => kinds[language]?.includes(kind) && !/^(?:__anon|Anonymous\w+\d)/.test(name))
    .map(({ name, path, line }) => ({ file: path, line, name }));
}
