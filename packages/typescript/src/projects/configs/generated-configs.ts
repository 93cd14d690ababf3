import type { Json } from "@rie/files";

/** A base config that a framework writes, and that a fresh checkout therefore lacks. */
export interface GeneratedConfig {
  readonly command: string;
  /** What it says about imports unless the framework is told otherwise. Paths start from its own folder. */
  readonly defaults?: Json;
}

const generated: readonly (readonly [RegExp, GeneratedConfig])[] = [
  [
    /(?:^|\/)\.svelte-kit\/tsconfig\.json$/,
    {
      command: "svelte-kit sync",
      defaults: {
        compilerOptions: {
          paths: { $lib: ["../src/lib"], "$lib/*": ["../src/lib/*"] },
          target: "esnext",
          module: "esnext",
          moduleResolution: "bundler",
          isolatedModules: true,
          verbatimModuleSyntax: true,
        },
      },
    },
  ],
  [/^\$app\/tsconfig/, { command: "svelte-kit sync" }],
  [/(?:^|\/)\.nuxt\/tsconfig[^/]*\.json$/, { command: "nuxt prepare" }],
  [/(?:^|\/)\.nitro\/types\/tsconfig\.json$/, { command: "nitro prepare" }],
  [/(?:^|\/)\.quasar\/tsconfig\.json$/, { command: "quasar prepare" }],
  [/(?:^|\/)\.wxt\/tsconfig\.json$/, { command: "wxt prepare" }],
];

/** `name` is a path, or a value of `extends`. */
export function generatedConfig(name: string): GeneratedConfig | undefined {
  return generated.find(([pattern]) => pattern.test(name))?.[1];
}

/** What to do about a config that is not there. */
export function remedyForMissing(name: string, otherwise: string): string {
  const command = generatedConfig(name)?.command;
  return command ? `Run "${command}"` : otherwise;
}

const generatedModules: readonly (readonly [RegExp, string])[] = [
  [/^\.\/\$types(?:\.js)?$|^\$env\//, "svelte-kit sync"],
  [/^astro:(?:content|env)/, "astro sync"],
  [/^#(?:imports|components|build)\b/, "nuxt prepare"],
];

/** What to add to the compiler's message, if it misses a module that a framework writes. */
export function remedyForMissingModule(message: string): string {
  const specifier = /^Cannot find module '([^']*)'/.exec(message)?.[1] ?? "";
  const command = generatedModules.find(([pattern]) => pattern.test(specifier))?.[1];
  return command ? ` "${command}" writes it.` : "";
}
