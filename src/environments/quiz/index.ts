// A quiz is stored as a run, whose games are papers: each step is an answer. So it is budgeted, resumed, exported and
// verified by the same code as any other.
import { lazy } from "../../core/collections.js";
import {
  type Environment,
  type Game,
  NO_MEASURES,
  type Setup,
  type Snapshot,
  type Turn,
} from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Family } from "../../core/family.js";
import { packed, sha256, unpacked } from "../../core/files.js";
import { declareMetrics } from "../../core/metrics.js";
import type { Message } from "../../core/model.js";
import { type Examiner, type Marked, type Posed, verdictText } from "../../core/quiz.js";
import { DRAW_VERSION, drawQuestions, examinerOf, type Paper, paperSchema, type Sheet } from "./paper.js";

const QUIZ = "quiz";
const PREFIX = `${QUIZ}:`;
export const quizRef = (game: string): string => PREFIX + game;

const MAX_PAPER_MEGABYTES = 400;

const METRICS = declareMetrics({
  accuracy: {
    label: "Accuracy",
    description: "The share of right answers, among the questions that the history settles",
    range: [0, 100],
  },
});

class Sitting implements Environment {
  readonly opening: Turn;
  #marks: readonly Marked[] = [];
  #played = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly examiner: () => Examiner,
  ) {
    this.opening = this.#turn();
  }

  step(answer: string): Turn {
    const { questions, prompts, actions, redos } = this.sheet;
    const question = questions[this.#marks.length];
    if (!question) return this.#turn();
    for (; this.#played < question.step; this.#played++) this.examiner().step(actions[this.#played] ?? "");
    const { key: _key, ...asked } = question;
    const tokens = prompts[this.#marks.length]?.tokens ?? 0;
    this.#marks = [...this.#marks, { ...asked, ...this.examiner().mark(question, answer), tokens, redos }];
    return this.#turn();
  }

  snapshot(): Snapshot {
    return this.#marks as unknown as Snapshot;
  }

  restore(snapshot: Snapshot): void {
    if ((snapshot as unknown) !== this.#marks)
      throw new InputError("An answer to a quiz cannot be taken back.");
  }

  measure = (): typeof NO_MEASURES => NO_MEASURES;

  #turn(): Turn {
    const marks = this.#marks;
    const [mark, next] = [marks.at(-1), this.sheet.questions[marks.length]];
    const settled = marks.filter(({ age }) => age !== null);
    const score = settled.filter(({ correct }) => correct).length;
    const text = [mark && verdictText(mark), next && `At step ${next.step}: ${next.question}`];
    return {
      observation: { text: text.filter(Boolean).join("\n\n"), score, gameOver: !next },
      assessment: {
        outcome: "played",
        moves: marks.length,
        verdict: next ? null : "answered",
        figures: settled.length > 0 ? { accuracy: (100 * score) / settled.length } : {},
        notes: [],
        state: marks.length,
        ...(mark && { details: { mark } }),
      },
    };
  }
}

/** An episode of a quiz has the mode of the one that it is about, and that one's repeat as its seed. */
function sheetFor({ game, sheets }: Paper, setup: Setup = {}): Sheet {
  const mode = sheets.find((sheet) => setup[sheet.mode] === true)?.mode ?? "";
  const sheet = sheets.find((each) => each.mode === mode && each.repeat === (setup.seed ?? 0));
  if (sheet) return sheet;
  throw new InputError(`The quiz has no such episode of ${game.name}.`);
}

function posed({ questions, prompts }: Sheet, index: number): Posed {
  const messages = prompts
    .slice(0, index + 1)
    .reduce<Message[]>((before, { kept, added }) => [...before.slice(0, kept), ...added], []);
  return { question: questions[index]?.question ?? "", messages, tools: prompts[index]?.tools };
}

function quizGame(paper: Paper, data: () => string, source: () => Game): Game {
  const { name, title, suite } = paper.game;
  const hashOf = ({ sheets }: Paper): string =>
    sha256(JSON.stringify(sheets.map(({ questions }) => questions)));
  const redrawn = (): Paper => ({
    ...paper,
    version: DRAW_VERSION,
    sheets: paper.sheets.map((sheet) => ({
      ...sheet,
      questions: drawQuestions(source(), sheet, paper.draw),
    })),
  });
  return {
    name,
    title: `${title}: quiz`,
    family: QUIZ,
    suite,
    cluster: name,
    seeded: false,
    data,
    remade: lazy(() => {
      const again = redrawn();
      return quizGame(again, () => packed(again), source);
    }),
    fingerprint: () => ({
      ...Object.fromEntries(paper.sheets.flatMap(({ mode }) => (mode ? [[mode, true]] : []))),
      story: hashOf(paper),
      labels: "",
      generator: paper.version,
    }),
    briefing: () => ({
      ...{ title, maxScore: 0, rules: "", reminder: null, manual: null, clues: null },
      ...{ handouts: [], images: [], restartAction: null, moveLimit: null },
    }),
    open(setup) {
      const sheet = sheetFor(paper, setup);
      return new Sitting(
        sheet,
        lazy(() => examinerOf(source(), sheet)),
      );
    },
    solution: () => [],
    posed: (setup, index) => posed(sheetFor(paper, setup), index),
  };
}

/** A paper may come from a file, so it can name only the built-in `families`, and never a module. */
export function quizFamily(families: readonly Family[]): Family {
  function sourceOf({ game: { family, ref, name, data, story } }: Paper): Game {
    const game = families.find((each) => each.name === family)?.load(ref, data);
    if (game?.fingerprint({}).story === story) return game;
    throw new InputError(`The story of ${name} has changed since it was quizzed.`);
  }
  return {
    name: QUIZ,
    versions: { rules: 1, scorer: 1 },
    metrics: METRICS,
    options: {},
    diagnostics: [],
    suites: {},
    refOf: (given) => (given.startsWith(PREFIX) ? given : undefined),
    load(ref, data) {
      if (data === undefined) throw new InputError(`${ref} cannot be played. Use \`textquests quiz RUN\`.`);
      const { data: paper } = paperSchema.safeParse(unpacked(data, MAX_PAPER_MEGABYTES));
      if (!paper) throw new InputError(`The stored questions of ${ref} are damaged.`);
      return quizGame(
        paper,
        () => data,
        lazy(() => sourceOf(paper)),
      );
    },
  };
}
