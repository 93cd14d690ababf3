import { tsconfig } from "../../../fixtures/repository.ts";

// Windows allows none of `"<>` in a name.
export const odd = process.platform === "win32" ? "it's &amp;" : `it's "<img src=x>" <!-- <script> -->`;
export const oddImport = `import /* </script><script>alert(1)</script> */ ${JSON.stringify(`./${odd}`)};`;

export const smallApp = {
  "tsconfig.json": tsconfig(),
  "src/app/main.ts": `import "../core/base";\nimport type { Shape } from "../types/shape";\nimport("../late/page");`,
  "src/core/base.ts": `import { Child } from "./child";\nexport class Base { child() { return new Child(); } }`,
  "src/core/child.ts": `import { Base } from "./base";\nexport class Child extends Base {}`,
  "src/types/shape.ts": "export interface Shape {}",
  "src/late/page.ts": oddImport,
  [`src/late/${odd}.ts`]: "export {};",
  "index.html": "<p>Somebody's page</p>",
};

const several = <T>(length: number, make: (number: number) => T): T[] => Array.from({ length }, (_, n) => make(n + 1));

export const manyNames = several(16, (n) => `aRatherLongName${n}`);
export const deepFile =
  "src/ui/a-folder-with-a-long-name/another-folder-with-a-long-name/AVeryLongNameThatFitsNoPhoneOfAnySizeAtAllHoweverHeld.ts";

/** `store.ts` has 28 importers, of which 14 lie in `ui/`, which has 17 files. `commands.ts` has eight hazards, and `web/a.ts` is on two loops. */
export const largerApp = {
  ...smallApp,
  "package.json": { name: "app", dependencies: { vue: "^3.5.0" } },
  "index.html": `<script type="module" src="/src/app/main.ts"></script>`,
  "src/state/store.ts": `import type { A } from "./a/index";\nimport "./b/index";\nexport const store = 1;\n${manyNames.map((name) => `export const ${name} = 1;`).join("\n")}`,
  "src/state/a/index.ts": `import { ${manyNames.join(", ")} } from "../store";\nexport type A = 1;\nexport const all = [${manyNames}];`,
  "src/state/b/index.ts": "export {};",
  ...Object.fromEntries(several(14, (n) => [`src/ui/view${n}.ts`, `import "../state/store";`])),
  ...Object.fromEntries(several(13, (n) => [`src/jobs/job${n}.ts`, `import "../state/store";`])),
  [deepFile]: `import "../../view1";`,
  "src/ui/Page.vue": `<script setup lang="ts">\nimport Badge from "./Badge.vue";\n</script>\n<template><Badge /></template>`,
  "src/ui/Badge.vue": "<template><b>New</b></template>",
  "src/web/a.ts": `import { B } from "./b";\nimport { c } from "./c";\nexport class A extends B { static c = () => c(); }`,
  "src/web/b.ts": `import { A } from "./a";\nexport class B { async make() { return new A(); } }`,
  "src/web/c.ts": `import { A } from "./a";\nexport async function c() { return new A(); }`,
  "src/shell/commands.ts": [
    `import { ${several(6, (n) => `K${n}`)} } from "./kinds";`,
    ...several(3, (n) => `export const same${n} = new K1();`),
    ...several(5, (n) => `export const other${n} = new K${n + 1}();`),
  ].join("\n"),
  "src/shell/kinds.ts": `import { help } from "./help";\n${several(6, (n) => `export class K${n} { run() { return help(); } }`).join("\n")}`,
  "src/shell/help.ts": `import { same1 } from "./commands";\nimport type { Shape } from "../types/shape";\nexport async function help() { return same1; }`,
};
