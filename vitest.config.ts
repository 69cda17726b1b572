import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { ENTRIES } from "./scripts/entries.js";

const inCheckout = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      ...Object.entries(ENTRIES).map(([name, source]) => ({
        find: new RegExp(name === "index" ? "^saddle-physics$" : `^saddle-physics/${name}$`),
        replacement: inCheckout(source),
      })),
      { find: /^@saddle\/([^/]+)\/3d$/, replacement: inCheckout("packages/$1/src/3d/index.ts") },
      { find: /^@saddle\/([^/]+)$/, replacement: inCheckout("packages/$1/src/index.ts") },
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
