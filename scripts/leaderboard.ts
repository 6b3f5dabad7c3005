// Writes the leaderboard in every format, and the site. Usage: npm run leaderboard -- [DATABASE] [FOLDER]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withStore } from "../src/cli/database.js";
import { print, tell } from "../src/cli/output.js";
import { InputError } from "../src/core/errors.js";
import { buildLeaderboard, leaderboardJson, TEXT_FORMATS } from "../src/report/leaderboard/index.js";
import { writeSite } from "../src/report/site/index.js";
import { DEFAULT_DB } from "../src/store/store.js";

const [db = process.env.TEXTQUESTS_DB || DEFAULT_DB, folder = "results"] = process.argv.slice(2);

try {
  await withStore(db, async (store) => {
    const leaderboard = buildLeaderboard(store);
    const files = {
      txt: TEXT_FORMATS.table(leaderboard),
      md: TEXT_FORMATS.markdown(leaderboard),
      csv: TEXT_FORMATS.csv(leaderboard),
      json: JSON.stringify(leaderboardJson(leaderboard), null, 2),
    };
    mkdirSync(folder, { recursive: true });
    for (const [extension, text] of Object.entries(files)) {
      const path = join(folder, `leaderboard.${extension}`);
      writeFileSync(path, `${text}\n`);
      print(path);
    }
    print(await writeSite(store, join(folder, "site")));
  });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  tell(`error: ${error.message}`);
  process.exitCode = 1;
}
