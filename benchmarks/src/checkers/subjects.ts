import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { goModule } from "../languages/go/library.ts";
import { mavenLibrary } from "../languages/jvm/maven-library.ts";
import type { Library } from "../languages/library.ts";
import { distribution } from "../languages/python/library.ts";
import { crate } from "../languages/rust/library.ts";
import type { Spelling } from "./seeded-edits.ts";

/** A language, with two small libraries and the full check that judges edits of them. */
export interface Subject {
  readonly language: string;
  readonly checker: string;
  readonly libraries: readonly Library[];
  /** The sources that are edited. The full check does not see those for another system or `cfg`, nor Go's folders with an underscore. */
  readonly files: RegExp;
  readonly spelling: Spelling;
  prepare?(root: string): void;
  /** `scratch` is a folder for its output. */
  command(root: string, scratch: string): readonly [program: string, ...args: string[]];
  /** Matches a line of its output that is an error. */
  readonly error: RegExp;
}

export const subjects: readonly Subject[] = [
  {
    language: "Python",
    checker: "ty",
    libraries: [distribution("click", "8.1.8"), distribution("httpx", "0.28.1")],
    files: /^\w+\/(?!_win).*\.py$/,
    spelling: {
      heading: /^(?<indent> *)(?:async )?def (?<name>[a-z_]*[a-z])\(/gm,
      bodyOpening: /^.*:\n/,
      isIndented: true,
      comment: "# A remark.",
      required: "extra",
      optional: "extra=None",
      statements: { sound: "print(len([]))", undefined: "print(nothing_here)" },
      types: [/\b(?:bool|int|str)\b/, "bytes"],
      imports: /^(?:import \w+|from [\w.]+ import \w+)\n/gm,
    },
    command: () => ["ty", "check", "--output-format", "concise"],
    error: /: error\[/,
  },
  {
    language: "Go",
    checker: "gopls",
    libraries: [goModule("github.com/gorilla/mux", "v1.8.1"), goModule("github.com/BurntSushi/toml", "v1.5.0")],
    files: /^(?:[a-z][\w-]*\/)*[a-z]+\.go$/,
    spelling: {
      heading: /^(?<indent>)func (?:\([^)]*\) )?(?<name>\w+)\(/gm,
      bodyOpening: /^.*\{\n/,
      comment: "// A remark.",
      required: "extra int",
      optional: "extra ...int",
      statements: { sound: 'println(len("a"))', undefined: "println(nothingHere)" },
      types: [/\b(?:bool|int|string)\b/, "complex64"],
      imports: /^\t"[\w/]+"\n/gm,
      requirement: [/^type \w+ interface \{\n/gm, "\tExtra()\n"],
    },
    command: () => ["go", "vet", "./..."],
    error: /\.go:\d+/,
  },
  {
    language: "Java",
    checker: "javac",
    libraries: [
      mavenLibrary("Java", "commons-cli:commons-cli:1.9.0"),
      mavenLibrary("Java", "com.squareup:javapoet:1.13.0"),
    ],
    files: /\.java$/,
    spelling: {
      heading: /^(?<indent> +)(?:(?:public|private|protected|static|final) )+[\w<>[\]?, .]+ (?<name>[a-z]\w*)\(/gm,
      bodyOpening: /^.*\{\n/,
      comment: "// A remark.",
      required: "int extra",
      optional: "int... extra",
      statements: { sound: 'System.out.println("a".length());', undefined: "System.out.println(nothingHere);" },
      types: [/\b(?:boolean|int|String)\b/, "Thread"],
      imports: /^import [\w.]+;\n/gm,
      requirement: [/^ *(?:public )?interface \w+.*\{\n/gm, "void extra();\n"],
    },
    command: (root, scratch) => [
      "javac",
      "-proc:none",
      "-encoding",
      "UTF-8",
      "-d",
      scratch,
      ...filesIn(root, /\.java$/),
    ],
    error: /: error: /,
  },
  {
    language: "Rust",
    checker: "rust-analyzer",
    libraries: [crate("semver", "1.0.26"), crate("roxmltree", "0.20.0")],
    files: /^src\/(?!serde|backport).*\.rs$/,
    spelling: {
      heading: /^(?<indent> *)(?:pub(?:\(crate\))? )?fn (?<name>\w+)(?:<[^(\n]*>)?\(/gm,
      bodyOpening: /^.*\{\n/,
      comment: "// A remark.",
      required: "_extra: u8",
      statements: { sound: 'let _ = "a".len();', undefined: "let _ = nothing_here;" },
      types: [/\b(?:bool|usize|u8|u64)\b/, "f32"],
      imports: /^use [\w:]+;\n/gm,
      requirement: [/^(?:pub(?:\(crate\))? )?trait \w+.*\{\n/gm, "    fn extra(&self);\n"],
    },
    prepare: (root) => void execFileSync("cargo", ["fetch", "--quiet"], { cwd: root }),
    command: (_, scratch) => [
      "cargo",
      "check",
      "--offline",
      "--lib",
      "--tests",
      "--message-format=short",
      `--target-dir=${scratch}`,
    ],
    error: /\.rs:\d+:\d+: error/,
  },
];

export function filesIn(root: string, pattern: RegExp): string[] {
  const all = fs.readdirSync(root, { recursive: true, encoding: "utf8" });
  return all
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter((file) => pattern.test(file))
    .sort();
}
