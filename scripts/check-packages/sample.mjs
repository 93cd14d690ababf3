/** A runtime cycle with one erased name, files for the grammars and queries, and one for each converter. @type {Record<string, string>} */
export const sample = {
  "package.json": '{ "private": true }',
  "tsconfig.json": '{ "compilerOptions": { "module": "preserve", "lib": ["es5"], "types": [] }, "include": ["src"] }',
  "src/a.ts": `import { odd, Parity } from "./b";
export function even(n: number): Parity {
  return n === 0 || odd(n - 1);
}`,
  "src/b.ts": `import { even } from "./a";
export type Parity = boolean;
export function odd(n: number): Parity {
  return n > 0 && even(n - 1);
}`,
  "views/names.js": "export const title = () => 1;",
  "views/A.vue": '<script setup>import { title } from "./names.js";</script><template>{{ title() }}</template>',
  "views/tsconfig.json": '{ "extends": "../tsconfig.json", "include": ["Typed.vue"] }',
  "views/Typed.vue":
    '<script setup lang="ts">import { odd } from "../src/b";</script>\n<template>{{ odd(1) }}</template>',
  "views/B.svelte": '<script>import { title } from "./names.js";</script>{title()}',
  "views/C.astro": '---\nimport { title } from "./names.js";\n---\n{title()}',
  "views/D.mdx": 'import { title } from "./names.js";\n\n{title()}',
  "native/wave.c": "void wave_c(void) {}",
  "native/wave.cpp": "void wave_cpp() {}",
  "native/Wave.cs": "class wave_cs {}",
  "native/wave.php": "<?php function wave_php() {}",
  "native/wave.rb": "def wave_rb; end",
  "native/Wave.scala": "object wave_scala",
  "tools/hello.py": `def greet(name: str) -> str:
    return "Hello, " + name

def main() -> None:
    print(greet("world"))
`,
};
