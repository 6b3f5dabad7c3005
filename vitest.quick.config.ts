import { mergeConfig } from "vitest/config";
import config from "./vitest.config.js";

// `npm run test:quick` leaves out the tests that start processes or browsers, and the long sweeps.
export default mergeConfig(config, {
  test: {
    exclude: [
      "test/{cli,serve,checkpoints}/**",
      "test/{docs,python,library}.test.ts",
      "test/releases/releases.test.ts",
      "test/scoring/{power,statistics}.test.ts",
      "test/report/{published,site/pages,site/reading}.test.ts",
      "test/report/replay/**",
      "test/run/{budget,cache,foreknowledge,server-trouble}.test.ts",
      "test/agents/real-games.test.ts",
      "test/environments/user-module.test.ts",
      "test/environments/*/{keys,runs}.test.ts",
      "test/zmachine/text.test.ts",
      "test/environments/*/{proofs,planner-reference}.test.ts",
      "test/environments/fiction/{traces,stories,hard-cases,parser-errors,rules,install,unplayable}.test.ts",
    ],
  },
});
