import { defineConfig } from "vitest/config";

export default defineConfig({
  // The time limits catch hangs only. Speed is measured by `npm run bench`.
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    // No SDK may look for a cloud's metadata server.
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      METADATA_SERVER_DETECTION: "none",
      AZURE_TOKEN_CREDENTIALS: "EnvironmentCredential",
    },
  },
});
