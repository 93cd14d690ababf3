import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests reach other packages' sources, not their last build.
  ssr: { resolve: { conditions: ["@rie/source"] } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "benchmarks/test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
