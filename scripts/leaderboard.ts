// Writes the leaderboard in every format, and the site. Usage: npm run leaderboard -- [DATABASE] [FOLDER]
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { print, tell } from "../src/cli/output.js";
import { InputError, leaderboard, leaderboardText } from "../src/index.js";
import { DEFAULT_DB } from "../src/store/open.js";

const [db = process.env.TEXTQUESTS_DB || DEFAULT_DB, folder = "results"] = process.argv.slice(2);

try {
  if (!existsSync(db)) throw new InputError(`There is no database at ${db}. \`textquests run\` makes one.`);
  const { site, ...boards } = await leaderboard({ db, html: join(folder, "site"), onWarning: tell });
  const files = {
    txt: leaderboardText(boards),
    md: leaderboardText(boards, { format: "markdown" }),
    tex: leaderboardText(boards, { format: "latex" }),
    csv: leaderboardText(boards, { format: "csv" }),
    json: JSON.stringify(boards, null, 2),
  };
  for (const [extension, text] of Object.entries(files)) {
    const path = join(folder, `leaderboard.${extension}`);
    writeFileSync(path, `${text}\n`);
    print(path);
  }
  print(`${site}`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  tell(`error: ${error.message}`);
  process.exitCode = 1;
}
