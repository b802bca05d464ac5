import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root: string = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: "@matinee/report", replacement: `${root}apps/report/src/index.ts` },
      { find: "@matinee/core/node", replacement: `${root}packages/core/src/node/index.ts` },
      { find: /^@matinee\/(\w+)$/, replacement: `${root}packages/$1/src/index.ts` },
    ],
  },
  test: {
    root,
    include: ["{apps,packages}/*/test/**/*.test.ts", "examples/test/*.test.ts", "test/*.test.ts"],
    globalSetup: ["test/no-network.ts"],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
