// Quizzes a model on a stored run.
import { z } from "zod";
import type { ExpectedCall } from "../../agents/expected-calls.js";
import { QUESTION } from "../../agents/strategies/quiz.js";
import { sum } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import { tokensIn } from "../../core/model.js";
import type { Question } from "../../core/quiz.js";
import type { EpisodeKey, Run, RunSettings } from "../../core/record.js";
import type { Draw, Paper, Sheet } from "../../environments/quiz/paper.js";
import { checkSpec } from "../../models/index.js";
import { shareBudget } from "../../store/budget.js";
import { addEpisode } from "../../store/episodes.js";
import { withLocks } from "../../store/lock.js";
import { findRun, runNamed } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { checkRequest, type Evaluation, playRuns, prepare } from "../execution/play.js";
import { beginRun, freeName, openingOf } from "../setup/create.js";
import { type Forecast, forecastCalls } from "../setup/forecast.js";
import { modelOf, overridden, readOptions, runOptions } from "../setup/options.js";
import { type Drawn, drawQuiz, quizAgent, quizSettings, type Sitter } from "../setup/quiz.js";
import { again, storeAmended } from "../setup/resume.js";
import { using } from "./database.js";

export const DEFAULT_STOPS = 5;
export const MAX_STOPS = 1000;

const quizOptions = runOptions
  .omit({
    ...{ agent: true, agentOptions: true, template: true, keepReasoning: true, person: true },
    ...{
      suite: true,
      maxSteps: true,
      repeats: true,
      varySeed: true,
      options: true,
      choices: true,
      shard: true,
    },
  } as const)
  .extend({
    /** How many times to stop in each episode. Each stop has one question of each kind. */
    stops: z.int().min(1).max(MAX_STOPS).default(DEFAULT_STOPS),
    kinds: z.array(z.string().toLowerCase()).min(1).readonly().optional(),
  });
export type QuizOptions = z.input<typeof quizOptions>;
type Options = z.output<typeof quizOptions>;

export type ListedQuestion = Omit<EpisodeKey, "seed"> & Omit<Question, "key">;

function drawFor(
  store: Store,
  name: string,
  { seed = 1, stops, kinds, games }: Options,
): { run: Run; draw: Draw; drawn: Drawn[] } {
  const run = findRun(store, name);
  const draw = { seed, stops, kinds };
  return { run, draw, drawn: drawQuiz(store, run, draw, games) };
}

/** The questions that `quiz` would ask, with their answers. It calls no model and stores nothing. */
export async function quizQuestions(name: string, given: QuizOptions = {}): Promise<ListedQuestion[]> {
  const options = readOptions(quizOptions, given, "quizQuestions");
  return using(options, "read", (store) =>
    drawFor(store, name, options).drawn.flatMap(({ episode: { game, mode, repeat }, questions }) =>
      questions.map(({ key: _key, ...question }) => ({ game, mode, repeat, ...question })),
    ),
  );
}

/** By default the model is the run's own. An imported file must not choose where a key is sent. */
function sitterOf(run: Run, options: Options): Sitter {
  const agent = quizAgent(run, options.format);
  const { model, keyFile } = run.settings;
  if (options.model !== undefined) return { ...modelOf(options), agent };
  if (!model || run.imported || run.origin.kind === "reference")
    throw new InputError(`Name the model to quiz on "${run.name}", with --model PROVIDER/NAME.`);
  const own = overridden(model, options);
  checkSpec(own);
  return { model: own, keyFile, agent };
}

async function set(
  store: Store,
  name: string,
  options: Options,
): Promise<{ run: Run; drawn: Drawn[]; settings: RunSettings; papers: Paper[] }> {
  const sitter = sitterOf(findRun(store, name), options);
  const { run, draw, drawn } = drawFor(store, name, options);
  if (drawn.every(({ questions }) => questions.length === 0))
    throw new InputError(`The history of "${run.name}" settles no question. Quiz a longer play.`);
  return { run, drawn, ...(await quizSettings(store, run, { draw, drawn }, sitter)) };
}

/** Asks a model about a stored run's episodes. The answers are stored as a run of their own. */
export async function quiz(name: string, given: QuizOptions = {}): Promise<Evaluation> {
  const options = readOptions(quizOptions, given, "quiz");
  if (options.resume && options.name === undefined) throw new InputError("--resume needs --name.");
  return using(options, "write", async (store) => {
    const { run: source, drawn, settings } = await set(store, name, options);
    const player = await prepare(settings, options);
    const stored = options.resume ? runNamed(store, options.name as string) : undefined;
    const begin = (): Run => {
      const own = options.name ?? freeName(store, `${source.name.slice(0, 150)}-quiz`);
      const run = beginRun(store, settings, {
        ...options,
        name: own,
        origin: { kind: "quiz", run: source.name, createdAt: source.createdAt },
      });
      for (const { episode } of drawn) {
        const key = { game: episode.game, mode: episode.mode, repeat: episode.repeat, seed: episode.repeat };
        addEpisode(store, run.id, key, [openingOf(run, key)]);
      }
      shareBudget(store, [run.id]);
      return run;
    };
    const run = stored ? again(store, stored, settings, options) : store.write(begin);
    return withLocks(store, [run], async () => {
      storeAmended(store, stored ?? run, run);
      return (await playRuns(store, [{ ...player, run }], options))[0] as Evaluation;
    });
  });
}

function callsFor({ questions, prompts }: Sheet): ExpectedCall[] {
  let lengths: number[] = [];
  let cacheable = 0;
  return prompts.map(({ kept, added, tokens }, at) => {
    lengths = [...lengths.slice(0, kept), ...added.map(({ text }) => text.length)];
    const upTo = (count: number): number => tokensIn(sum(lengths.slice(0, count)));
    const cached = Math.min(cacheable, upTo(kept));
    cacheable = upTo(lengths.length - 1);
    return {
      input: tokens + tokensIn(QUESTION.length + (questions[at]?.question.length ?? 0)),
      cached,
      cacheable,
      output: 0,
    };
  });
}

/** Estimates what `quiz` would cost, with no model call or key. */
export async function forecastQuiz(name: string, given: QuizOptions = {}): Promise<Forecast> {
  const options = readOptions(quizOptions, given, "forecastQuiz");
  return using(options, "read", async (store) => {
    const { settings, papers } = await set(store, name, options);
    await checkRequest(settings);
    const sheets = papers.flatMap((paper) => paper.sheets);
    return forecastCalls(
      settings,
      sheets.map(callsFor),
      options.assumeReasoning ?? Math.max(0, settings.model?.reasoningBudget ?? 0),
    );
  });
}
