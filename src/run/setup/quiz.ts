// Sets a quiz on a stored run: draws the questions, and rebuilds the prompt that the agent had at each.
import { isDeepStrictEqual } from "node:util";
import { promptHash, transcriptMessages } from "../../agents/index.js";
import { QUIZ_AGENT } from "../../agents/strategies/quiz.js";
import type { AgentSpec, Format } from "../../core/agent.js";
import { groupBy, withoutUndefined } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import { fromHome, packed } from "../../core/files.js";
import { charsOf, type Message, type Prompt, tokensIn } from "../../core/model.js";
import type { OptionValue } from "../../core/options.js";
import type { Question } from "../../core/quiz.js";
import {
  type Episode,
  type EpisodeRecord,
  firstOwnStep,
  pinnedGame,
  type Run,
  type RunSettings,
  setupOf,
} from "../../core/record.js";
import { familyOfGame, loadGame } from "../../environments/catalog.js";
import { quizRef } from "../../environments/quiz/index.js";
import {
  DRAW_VERSION,
  type Draw,
  drawQuestions,
  type Paper,
  type Play,
  type Sheet,
  type StoredPrompt,
} from "../../environments/quiz/paper.js";
import { historyOf } from "../../scoring/steps.js";
import { episodesOf } from "../../store/episodes.js";
import { episodeRecord } from "../../store/records.js";
import type { Store } from "../../store/store.js";
import { agentContext } from "../execution/episode.js";
import { replayExactly } from "../execution/replay.js";
import { PromptRebuilder, promptsChanged, requireNoModule } from "../prompts/rebuild.js";
import { gamesNamed } from "./choose-episode.js";
import { gameAsPlayed, isOutsideAgent, pinGame, requireOwnModules, requirePlay } from "./settings.js";

export interface Drawn {
  episode: Episode;
  play: Play;
  questions: Question[];
}

/** With no `games`, it is for all those of the run that have questions. */
export function drawQuiz(store: Store, run: Run, draw: Draw, games: readonly string[] = []): Drawn[] {
  requirePlay(run, "quizzed");
  requireOwnModules(run, []);
  const unknown = games.find((name) => gamesNamed(run, name).length === 0);
  if (unknown) throw new InputError(`${unknown} is not one of the games of "${run.name}".`);
  const named = games.flatMap((name) => gamesNamed(run, name));
  const loaded = (games.length > 0 ? [...new Set(named)] : run.settings.games).map((pinned) => ({
    pinned,
    game: gameAsPlayed(pinned),
  }));
  const some = loaded.filter(({ game }) => game.examiner);
  const episodes = episodesOf(store, run.id);
  return (games.length > 0 || some.length === 0 ? loaded : some).flatMap(({ pinned, game }) =>
    episodes
      .filter((episode) => episode.game === pinned.name)
      .map((episode) => {
        const { steps } = replayExactly(game, run, episode, episodeRecord(store, episode).steps);
        const play = {
          mode: episode.mode,
          repeat: episode.repeat,
          redos: episode.redos,
          setup: withoutUndefined(setupOf(run, episode)) as Record<string, OptionValue>,
          actions: historyOf(steps).map(({ action }) => action),
        };
        return { episode, play, questions: drawQuestions(game, play, draw) };
      }),
  );
}

type Shown = Pick<Prompt, "messages" | "output">;

/** Whether this harness prompted a model for the run's moves. */
const hasOwnPrompts = ({ settings: { model, agent }, origin }: Run): boolean =>
  !!model && !isOutsideAgent(agent) && origin.kind !== "reference" && !agent.name.startsWith("function:");

/**
 * Gives the prompt at each step, in rising order. Where no one prompt chose the move, as for a baseline or a search, it
 * is the whole history as `full-history` lays it out.
 */
async function prompter(
  run: Run,
  record: EpisodeRecord,
  format: Format,
): Promise<(step: number) => Promise<Shown>> {
  const { key, steps, calls } = record;
  const briefing = gameAsPlayed(pinnedGame(run, key.game)).briefing(setupOf(run, key));
  const whole = transcriptMessages(
    { ...run.settings.agent, format },
    agentContext(run, key, briefing, null),
    historyOf(steps),
  );
  if (hasOwnPrompts(run)) requireNoModule(run);
  const rebuilder = hasOwnPrompts(run) && (await PromptRebuilder.of(run, key, record));
  return async (step) => {
    const sent = calls.filter((call) => call.step === step + 1 && call.purpose === "act");
    if (!rebuilder || sent.length === 0 || step < firstOwnStep(run))
      return { messages: whole.slice(0, 2 * step + 2) };
    const { exchanges } = await rebuilder.at(step);
    const first = exchanges.find((each) => sent.some(({ promptKey }) => promptKey === each.key));
    if (first) return first.prompt;
    throw promptsChanged(run);
  };
}

/** One model's kept reasoning means nothing to another. */
const withoutReasoning = ({ role, text, images, tool }: Message): Message =>
  withoutUndefined({ role, text, images, tool });

async function sheetOf(
  store: Store,
  run: Run,
  { episode, play, questions }: Drawn,
  { model, agent }: Sitter,
): Promise<Sheet> {
  const promptAt = await prompter(run, episodeRecord(store, episode), agent.format);
  const keepsReasoning = model?.keepReasoning && model.name === run.settings.model?.name;
  const prompts: StoredPrompt[] = [];
  let before: readonly Message[] = [];
  for (const same of groupBy(questions, ({ step }) => step)) {
    const { messages: shown, output } = await promptAt(same[0].step);
    const messages = keepsReasoning ? shown : shown.map(withoutReasoning);
    const tools = output?.format === "tool" ? output.tools : undefined;
    for (const _ of same) {
      const changed = before.findIndex((message, at) => !isDeepStrictEqual(message, messages[at]));
      const kept = changed < 0 ? before.length : changed;
      prompts.push({ kept, added: messages.slice(kept), tools, tokens: tokensIn(charsOf(messages)) });
      before = messages;
    }
  }
  return { ...play, questions, prompts };
}

export type Sitter = Pick<RunSettings, "model" | "keyFile" | "agent">;

export function quizAgent(run: Run, format = run.settings.agent.format): AgentSpec {
  const { format: played, commentKey } = run.settings.agent;
  if (format !== played && hasOwnPrompts(run))
    throw new InputError(
      `"${run.name}" was played in the ${played} format, and its quiz uses the same prompts.`,
    );
  return withoutUndefined({ name: QUIZ_AGENT, format, template: null, options: {}, commentKey, wording: 3 });
}

/** The quiz's episodes mirror the run's. Each has its source's repeat as its seed. */
export async function quizSettings(
  store: Store,
  run: Run,
  { draw, drawn }: { draw: Draw; drawn: readonly Drawn[] },
  sitter: Sitter,
): Promise<{ settings: RunSettings; papers: Paper[] }> {
  const papers: Paper[] = [];
  for (const own of groupBy(drawn, ({ episode }) => episode.game)) {
    const { family, ref, name, title, suite, data, fingerprint } = pinnedGame(run, own[0].episode.game);
    const sheets: Sheet[] = [];
    for (const each of own) sheets.push(await sheetOf(store, run, each, sitter));
    const game = { family, ref: fromHome(ref), name, title, suite, data, story: fingerprint.story };
    papers.push({ version: DRAW_VERSION, game, draw, sheets });
  }
  const blank: RunSettings = {
    ...sitter,
    promptHash: promptHash(sitter.agent),
    games: [],
    families: [],
    modes: run.settings.modes.filter((mode) => drawn.some(({ episode }) => episode.mode === mode)),
    options: {},
    repeats: run.settings.repeats,
    seed: 0,
    varySeed: true,
    maxSteps: Math.max(1, ...drawn.map(({ questions }) => questions.length)),
  };
  const games = papers.map((paper) => {
    const ref = quizRef(paper.game.name);
    return pinGame(
      loadGame(ref, packed(paper)),
      ref,
      { ...blank, modes: [""] },
      familyOfGame(ref).versions,
      undefined,
    );
  });
  return { settings: { ...blank, games }, papers };
}
