import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root: string = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  test: { root, testTimeout: 600_000, hookTimeout: 600_000, maxConcurrency: 2, fileParallelism: false },
});
