import { join } from "node:path";
import { afterAll } from "vitest";
import { agentSpec } from "../../../src/agents/index.js";
import type { Ending } from "../../../src/core/agent.js";
import type { Measures } from "../../../src/core/environment.js";
import { type Call, NO_USAGE } from "../../../src/core/model.js";
import { plannedEpisodes, type Run, type RunSettings } from "../../../src/core/record.js";
import { loadGame } from "../../../src/environments/catalog.js";
import { resolveSettings } from "../../../src/run/setup/settings.js";
import { openingStep } from "../../../src/scoring/steps.js";
import { addCall } from "../../../src/store/calls.js";
import { addEpisode, endEpisode } from "../../../src/store/episodes.js";
import { addRun } from "../../../src/store/runs.js";
import { Store } from "../../../src/store/store.js";
import { type FakeRequest, type Respond, startFakeProvider } from "../../support/fake-provider.js";
import { scratchFolder } from "../../support/material.js";

export const HOSTILE = '=1+1 </script><b id="injected">x</b> | \x1b[2J\u009b [a](b) "q",\nnext';

const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

export function newStore() {
  const store = Store.open(join(scratchFolder(), "results.db"), { access: "create" });
  closers.push(() => store.close());
  return store;
}

/** A scripted model on a loopback server. */
export async function serve(respond: Respond, name = "scripted") {
  const server = await startFakeProvider(respond, { keepRequests: false });
  closers.push(server.close);
  return { provider: "local", name, baseUrl: server.baseUrlFor("local"), price: { input: 1, output: 4 } };
}

export const stepOf = ({ messages }: FakeRequest) =>
  Number(/^Step (\d+)/.exec(messages.at(-1)?.text ?? "")?.[1]);

export const reply = (action = "wait", reasoning = "On we go.") => JSON.stringify({ reasoning, action });

const SETTINGS = resolveSettings({ games: ["saltmarsh"], agent: agentSpec("random") });
const [SALTMARSH] = SETTINGS.games;
const OPENING = openingStep(loadGame("saltmarsh").open({}).opening);

export const inventedGames = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    ...SALTMARSH,
    suite: "invented",
    name: `game-${index}`,
    cluster: `game-${index}`,
  }));

interface Invention {
  settings?: Partial<RunSettings>;
  run?: Partial<Run>;
  call?: Partial<Call> | null;
  scorer?: number;
  ending?: Ending;
  unplayed?: boolean;
  measures?: (episode: number) => Measures;
}

/**
 * A run of model `name` with chosen figures: a progress for each planned episode, null leaving it unfinished.
 * Its points are its progress, its harm a tenth of that, and 100 wins.
 */
export function invent(store: Store, name: string, progress: (number | null)[], changes: Invention = {}) {
  const { repeats = 1, modes = [""] } = changes.settings ?? {};
  const run = addRun(store, {
    name,
    createdAt: "2025-01-01T00:00:00Z",
    version: "0",
    origin: { kind: "played" },
    imported: false,
    maxCostUsd: null,
    settings: {
      ...SETTINGS,
      model: { provider: "local", name },
      keyFile: null,
      agent: agentSpec("full-history"),
      promptHash: "abcdef01",
      games: inventedGames(progress.length / repeats / modes.length).map((game) => ({
        ...game,
        scorer: changes.scorer ?? game.scorer,
      })),
      ...changes.settings,
    },
    ...changes.run,
  });
  const episodeIds = plannedEpisodes(run.settings).map((key, index) => {
    const value = progress[index] ?? 0;
    const observation = { ...OPENING.observation, score: Math.round(value) };
    const assessment = {
      ...OPENING.assessment,
      figures: {
        ...OPENING.assessment.figures,
        progress: value,
        completion: value / 2,
        harm: Math.round(value / 10),
      },
    };
    const first = { ...OPENING, observation, assessment };
    const moved =
      changes.ending && !changes.unplayed ? [{ ...first, step: 1, move: { action: "wait" } }] : [];
    const id = addEpisode(store, run.id, key, [first, ...moved]);
    if (changes.call !== null) addCall(store, id, { ...CALL, ...changes.call });
    const ending = value === 100 ? "won" : (changes.ending ?? "step-limit");
    const measures = changes.measures?.(index) ?? { figures: {}, bounds: [] };
    if (progress[index] !== null) endEpisode(store, id, { ending, detail: null }, measures);
    return id;
  });
  return { run, episodeIds };
}

const CALL = {
  step: 1,
  promptKey: "",
  purpose: "act",
  startedAt: 0,
  latencyMs: 1,
  outcome: "text",
  text: "",
  thinking: null,
  keptReasoning: null,
  tier: null,
  phase: null,
  servedModel: null,
  promptChars: 1,
  usage: { ...NO_USAGE, inputTokens: 1000, outputTokens: 10 },
  rawUsage: null,
  costUsd: 0.5,
  truncated: false,
} as const;
