import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const entryOf = (name: string): string => fileURLToPath(new URL(`./packages/${name}/src/index.ts`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^saddle-physics$/, replacement: entryOf("engine") },
      { find: /^(?:@saddle|saddle-physics)\/([a-z]+)$/, replacement: entryOf("$1") },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts", "bench/test/**/*.test.ts"],
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
