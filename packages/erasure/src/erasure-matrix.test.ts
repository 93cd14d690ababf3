// Invariant 2: runtime edges equal those of a real emit by another compiler.
import { compareWithEmit, emittedGraph } from "@rie/oracle";
import { expect, test } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../fixtures/repository.ts";
import { statements, targets, uses } from "./erasure-forms.fixture.ts";

const metadata = { experimentalDecorators: true, emitDecoratorMetadata: true };
const optionSets: Record<string, object> = {
  "CommonJS, classic JSX": { module: "commonjs", jsx: "react" },
  "metadata, automatic JSX": { ...metadata, module: "preserve", jsx: "react-jsx" },
  "isolatedModules, metadata, preserved JSX": {
    ...metadata,
    module: "preserve",
    isolatedModules: true,
    jsx: "preserve",
  },
  "preserveConstEnums, loose metadata, a JSX factory": {
    ...metadata,
    module: "commonjs",
    strict: false,
    preserveConstEnums: true,
    jsx: "react",
    jsxFactory: "h",
    jsxFragmentFactory: "Fragment",
  },
  verbatimModuleSyntax: { module: "preserve", verbatimModuleSyntax: true, jsx: "react" },
};

const jsxRuntimes = {
  "node_modules/react/jsx-runtime.d.ts": "export {};",
  "node_modules/preact/jsx-runtime.d.ts": "export {};",
};

test.each(Object.entries(optionSets))("every use of every target: %s", async (_name, options) => {
  const sources = matrix("experimentalDecorators" in options);
  const root = createRepository({
    ...sources,
    ...jsxRuntimes,
    "tsconfig.json": tsconfig({ lib: ["es5"], ...options }),
  });
  const { files, edges = [] } = await (await open(root)).call("dependency_graph", { limit: 0 });
  const claimed = edges.filter(({ load }) => load === "runtime").map(({ from, to }) => [from, to] as const);
  const comparison = compareWithEmit(emittedGraph(root), claimed);

  expect({ hidden: byForm(comparison.hidden), over: byForm(comparison.over_reported) }).toEqual({
    hidden: {},
    over: {},
  });
  expect([files?.length, comparison.files]).toEqual([Object.keys(sources).length, Object.keys(sources).length]);
  expect(comparison.agreeing).toBeGreaterThan(500);
  expect(edges.length).toBeGreaterThan(comparison.agreeing);
});

/** A file for each form, which imports every target. A form that can stand only once in a file gets one per target. */
function matrix(legacyDecorators: boolean): Record<string, string> {
  const files = Object.fromEntries(Object.entries(targets).map(([name, text]) => [`targets/${name}.ts`, text]));
  const forms = [
    ...Object.entries(uses).map(([name, use]) => [name, `import { X } from M; ${use}`] as const),
    ...Object.entries(statements),
  ];
  for (const [name, form] of forms) {
    if (name.startsWith("meta") && !legacyDecorators) continue;
    const once = /export default|export =|React|@jsx|as h|as Fragment/.test(form);
    for (const [index, target] of Object.keys(targets).entries()) {
      if (once && name.startsWith("jsx") && target !== "function" && target !== "interface") continue;
      const file = `${name}/${once ? target : "all"}.${name.startsWith("jsx") ? "tsx" : "ts"}`;
      const text = form
        .replaceAll("$", String(index))
        .replace(/\bM\b/, `"../targets/${target}"`)
        .replace(/(?<!n\d+\.|n\d+\["|\)\.)\bX\b(?! as [A-Zh])/g, `X${index}`)
        .replace(/((?:import|export) (?:type )?\{ (?:type )?)(X\d+) \} from/, "$1X as $2 } from");
      files[file] = `${files[file] ?? ""}${text}\n${file in files ? "" : "declare const d: any;\n"}`;
    }
  }
  return files;
}

function byForm(pairs: readonly (readonly [string, string])[]): Record<string, string> {
  const forms: Record<string, string> = {};
  for (const [from, to] of pairs) {
    const form = from.replace(/\/.*/, "");
    forms[form] = `${forms[form] ?? ""}${to.replace(/^targets\/|\.ts$/g, "")} `;
  }
  return forms;
}
