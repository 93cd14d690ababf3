import { isBuiltin } from "node:module";

/** The globals of runtimes and test runners, which a project gets from its `types` or `lib`. */
const runtimeGlobal =
  /^(?:[fx]?(?:describe|it|test)|suite|context|bench|expect(?:TypeOf|Async)?|assert(?:Type)?|vi|vitest|jest|jasmine|spyOn|fail|chai|(?:before|after)(?:All|Each)?|onTest\w+|cy|Cypress|Mocha|Deno|Bun|NodeJS|Buffer|process|global|console|require|module|exports|__dirname|__filename|window|document|navigator|fetch|URL(?:SearchParams)?|(?:set|clear)(?:Timeout|Interval|Immediate)|HTML\w*Element|React|JSX)$/;

export const unusedCodes = [6133, 6138, 6192, 6196, 6198, 6199, 6205];

/**
 * Whether an error says that a file does not fit the options or the globals that it is checked with. That means
 * nothing in a file that no project loads: it only borrows them, and some other tool runs it.
 */
export function blamesEnvironment(code: number, message: string): boolean {
  const isImplicitAny = code >= 7000 && code < 8000;
  const prose = message.replace(/'(?!--)[^']*'/g, "");
  const [, missing = "", name = ""] = /^Cannot (?:find|use) (name|namespace|module) '([^']*)'/.exec(message) ?? [];
  return (
    isImplicitAny ||
    unusedCodes.includes(code) ||
    /'--|\b(?:option|flag|setting|is enabled|CommonJS|Do you need to)\b/.test(prose) ||
    / on type '(?:ImportMeta|ImportMetaEnv)'/.test(message) ||
    (missing === "module" ? needsLoader(name) : runtimeGlobal.test(name))
  );
}

/** Such as `node:fs`, `virtual:routes`, `./a.css` and `./a.ts?raw`. */
function needsLoader(specifier: string): boolean {
  return (
    isBuiltin(specifier) ||
    /^\w+:|\?|\.(?:s?css|less|svg|png|jpe?g|gif|webp|wasm|html|md|txt|vue|svelte|astro|mdx)$/.test(specifier)
  );
}
