import { defineConfig } from "vitest/config";

export default defineConfig({
  // The time limits catch hangs only. Speed is measured by `npm run bench`.
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
