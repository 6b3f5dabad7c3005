import { defineConfig } from "vitest/config";

// A real model on a CPU: one file at a time, and slow.
export default defineConfig({
  test: {
    include: ["test/real/**/*.real.ts"],
    globalSetup: "scripts/real/setup.ts",
    fileParallelism: false,
    testTimeout: 1_800_000,
    hookTimeout: 600_000,
  },
});
