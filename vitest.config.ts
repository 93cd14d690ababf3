import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests reach other packages' sources, not their last build.
  ssr: { resolve: { conditions: ["@rie/source"] } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "benchmarks/test/**/*.test.ts"],
    // Most tests wait for a compiler or a child process, so even two cores keep two workers busy.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
