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
