import { createRequire } from "node:module";

/** Vue's and Svelte's converters parse scripts with it. An `import` would first scan its nine megabytes for exports. */
export const typescript6: typeof import("@typescript/typescript6") = createRequire(import.meta.url)(
  "@typescript/typescript6",
);
