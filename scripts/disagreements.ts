// Lists where the paper's strings and our conditions disagree, over the recorded traces and seeded
// variations of the walkthroughs. Fails if a disagreement has no explanation in checkpoints/.
// Usage: npx tsx scripts/disagreements.ts [GAME...]
import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { packagePath } from "../src/core/files.js";
import { deriveSeed, seededRandom } from "../src/core/random.js";
import { DATASET_GAMES } from "../src/environments/fiction/dataset.js";
import type { FictionGame } from "../src/environments/fiction/game.js";
import { loadFiction } from "../src/environments/fiction/index.js";
import { readCheckpointFile } from "../src/environments/fiction/scoring/checkpoints.js";

const VARIATIONS_OF_EACH_KIND = 30;

interface Play {
  name: string;
  seed: number;
  actions: readonly string[];
}

interface Disagreement {
  id: number;
  kind: "textFirst" | "stateFirst";
  /** Whether the other test never caught up, so that the play's figures differ. */
  lasting: boolean;
  step: number;
}

function tracePlays(game: string): Play[] {
  const path = packagePath("..", "shared", "traces", `${game}.json.gz`);
  if (!existsSync(path)) return [];
  const traces: { name: string; seed: number; setup: string[]; steps: { action: string }[] }[] = JSON.parse(
    gunzipSync(readFileSync(path)).toString(),
  );
  return traces.map(({ name, seed, setup, steps }) => ({
    name: `trace ${name}`,
    seed,
    actions: [...setup, ...steps.map(({ action }) => action)],
  }));
}

function variations(game: FictionGame): Play[] {
  const solution = game.solution();
  const random = seededRandom(deriveSeed(game.name));
  const vary = (name: string, applies: RegExp, edit: (action: string) => string[]): Play[] =>
    solution
      .flatMap((action, at) => (applies.test(action) ? [{ action, at, order: random() }] : []))
      .sort((a, b) => a.order - b.order)
      .slice(0, VARIATIONS_OF_EACH_KIND)
      .map(({ action, at }) => ({
        name: `${name}@${at}`,
        seed: 1,
        actions: solution.toSpliced(at, 1, ...edit(action)),
      }));
  return [
    ...vary("take-all", /^(take|get) (?!all|off|out|in|on|up|down)/i, () => ["take all"]),
    ...vary("skip", /^(read|examine|x) /i, () => []),
    ...vary("wait", /./, (action) => ["wait", action]),
  ];
}

function disagreementsIn(game: FictionGame, { seed, actions }: Play): Disagreement[] {
  const environment = game.open({ seed, autosave: true });
  const firstSteps = new Map<string, number>();
  [environment.opening, ...actions.map((action) => environment.step(action))].forEach(
    ({ assessment }, step) => {
      for (const { kind, id } of assessment.notes) firstSteps.set(`${kind} ${id}`, step);
    },
  );
  return game.story.checkpoints.milestones.flatMap(({ id }) => {
    const text = firstSteps.get(`checkpoint ${id}`) ?? Number.POSITIVE_INFINITY;
    const state = firstSteps.get(`milestone ${id}`) ?? Number.POSITIVE_INFINITY;
    if (text === state) return [];
    const kind = text < state ? "textFirst" : "stateFirst";
    return { id, kind, lasting: !Number.isFinite(Math.max(text, state)), step: Math.min(text, state) };
  });
}

const totals = { plays: 0, textFirst: 0, stateFirst: 0, lasting: 0, unexplained: 0 };
const affected = { textFirst: new Set<string>(), stateFirst: new Set<string>() };
const names = process.argv.slice(2);

for (const name of names.length > 0 ? names : DATASET_GAMES) {
  const game = loadFiction(name);
  const { checkpoints } = readCheckpointFile(game.files.beside(game.files.manifest.checkpoints ?? ""));
  const groups = new Map<string, string[]>();

  for (const play of [...tracePlays(name), ...variations(game)]) {
    totals.plays++;
    for (const { id, kind, lasting, step } of disagreementsIn(game, play)) {
      const explained = checkpoints.find((checkpoint) => checkpoint.id === id)?.[kind] !== undefined;
      totals[kind]++;
      totals.lasting += Number(lasting);
      totals.unexplained += Number(!explained);
      affected[kind].add(`${name} ${id}`);
      const action = play.actions[step - 1]?.trim().toLowerCase() ?? "(the opening)";
      const group = `${name} ${id} ${kind} ${lasting ? "for good" : "for a while"} on "${action}"${explained ? "" : " UNEXPLAINED"}`;
      groups.set(group, [...(groups.get(group) ?? []), `${play.name} step ${step}`]);
    }
  }
  for (const [group, plays] of [...groups].sort()) {
    console.log(`${group}: ${plays.length} (${plays.slice(0, 3).join("; ")})`);
  }
}

console.log(
  `\n${totals.plays} plays. Text first: ${totals.textFirst}, at ${affected.textFirst.size} checkpoints. ` +
    `State first: ${totals.stateFirst}, at ${affected.stateFirst.size} checkpoints. ` +
    `${totals.lasting} last to the end of their play. ${totals.unexplained} unexplained.`,
);
if (totals.unexplained > 0) process.exitCode = 1;
