import { z } from "zod";
import type { Agent, AgentContext, AgentSpec, Decision, PastMove, Situation } from "../../core/agent.js";
import type { Message } from "../../core/model.js";
import type { Briefing, Observation } from "../../core/player.js";
import { clip } from "../../core/text.js";
import type { Definition } from "../definition.js";
import { oneCallAStep, REQUEST_TOKENS } from "../expected-calls.js";
import { bound, count, type OptionsOf, readOptions, WINDOW } from "../options.js";
import { Asker } from "../prompts/ask.js";
import { Conversation, type View, withNotes } from "../prompts/conversation.js";
import { fill } from "../prompts/template.js";
import { basePrompts, type Prompts } from "../prompts/wording.js";
import { instruction, LESSON } from "../replies/answers.js";

const OPTIONS = {
  window: WINDOW,
  patience: count(1, 100_000).default(40),
  lessons: count(1, 100).default(3),
};

const WORDING = {
  death: "This try has ended in defeat.",
  stall: "This try has stalled: your score has not risen in {{steps}} steps.",
  reflect:
    "{{setback}} Give no command now. Write a lesson for your next try: " +
    "what went wrong, and exactly what to do instead. Name the places, things and commands.\n\n{{format}}",
  lessons: "\n\nLessons that you wrote after earlier tries, oldest first:",
  lesson: "\n- {{lesson}}",
};

/** For a game with no score. */
const LONG_TRY = "This try has gone on for {{steps}} steps with no end in sight.";

const MAX_LESSON_CHARS = 1000;
const lessonMemo = z.object({ lesson: z.string() });

type ReflexionPrompts = Prompts & typeof WORDING & { lessonFormat: string; longTry?: string };

/** A lesson must come while there are still moves left to use it. */
function patienceIn({ moveLimit }: Briefing, patience: number): number {
  return moveLimit ? Math.min(patience, Math.ceil(moveLimit / 2)) : patience;
}

const under = (system: Message, view: View): View => ({ ...view, messages: view.messages.with(0, system) });

class Reflexion implements Agent {
  readonly #asker: Asker;
  readonly #conversation: Conversation;
  readonly #restartAction: string | null;
  readonly #patience: number;
  readonly #stall: string;

  // The state below is derived from the history, so it survives a resume.
  #stepsRead = 0;
  #lessons: readonly string[] = [];
  #system: Message;
  #tryStart = 0;
  /** This try's highest score, and the step of the last rise or lesson. */
  #best: { score: number; since: number } | null = null;

  constructor(
    context: AgentContext,
    spec: AgentSpec,
    private readonly prompts: ReflexionPrompts,
    private readonly options: OptionsOf<typeof OPTIONS>,
  ) {
    this.#asker = new Asker(context, spec, prompts);
    this.#conversation = new Conversation(context, spec, prompts);
    this.#system = this.#conversation.system;
    this.#restartAction = context.briefing.restartAction;
    this.#stall = (context.briefing.maxScore === 0 && prompts.longTry) || prompts.stall;
    this.#patience = patienceIn(context.briefing, options.patience);
  }

  async act(situation: Situation): Promise<Decision> {
    const { history } = situation;
    for (const move of history.slice(this.#stepsRead)) this.#read(move, this.#stepsRead++);
    const recent = this.#conversation.window(situation, bound(this.options.window), this.#tryStart);
    const setback = this.#setback(situation);
    if (setback === null) return this.#asker.move(under(this.#system, recent));

    const wholeTry = { ...this.#conversation.view(situation, this.#tryStart), cacheable: recent.cacheable };
    const request = fill(this.prompts.reflect, { setback, format: this.prompts.lessonFormat });
    const answer = await this.#asker.ask(LESSON, {
      ...withNotes(under(this.#system, wholeTry), request),
      purpose: "reflect",
    });
    if ("ending" in answer) return answer;
    const lesson = clip(answer.value, MAX_LESSON_CHARS);
    if (this.#restartAction !== null)
      return { action: this.#restartAction, reasoning: lesson, memo: { lesson } };
    const decision = await this.#asker.move(under(this.#systemWith(this.#with(lesson)), recent));
    return "ending" in decision ? decision : { ...decision, memo: { lesson } };
  }

  #read({ observation, action, memo }: PastMove, step: number): void {
    const best = this.#bestAt(step, observation);
    this.#best = best;
    const lesson = lessonMemo.safeParse(memo).data?.lesson;
    if (lesson === undefined) return;
    this.#lessons = this.#with(lesson);
    this.#system = this.#systemWith(this.#lessons);
    const restarted = action === this.#restartAction;
    this.#best = restarted ? null : { score: best.score, since: step };
    if (restarted) this.#tryStart = step + 1;
  }

  #bestAt(step: number, { score }: Observation): { score: number; since: number } {
    return this.#best && this.#best.score >= score ? this.#best : { score, since: step };
  }

  /** The reason for a lesson, worded for the model. Null if none is due. */
  #setback({ history, observation }: Situation): string | null {
    const stillOver = this.#restartAction === null && history.at(-1)?.observation.gameOver;
    if (observation.gameOver && !stillOver) return this.prompts.death;
    const steps = history.length - this.#bestAt(history.length, observation).since;
    return steps >= this.#patience ? fill(this.#stall, { steps }) : null;
  }

  #with(lesson: string): readonly string[] {
    return [...this.#lessons, lesson].slice(-this.options.lessons);
  }

  #systemWith(lessons: readonly string[]): Message {
    const list = lessons.map((lesson) => fill(this.prompts.lesson, { lesson })).join("");
    return { role: "system", text: this.#conversation.system.text + this.prompts.lessons + list };
  }
}

/** ReAct that writes a lesson after a death or a stall, and tries again. */
export const reflexion: Definition = (spec) => {
  const options = readOptions(OPTIONS, spec);
  const base = basePrompts(spec, { others: [LESSON] });
  const prompts = {
    ...base,
    ...WORDING,
    lessonFormat: instruction(LESSON, spec),
    longTry: spec.commentKey && LONG_TRY,
  };
  return {
    options,
    prompts,
    *expectedCalls(sizes) {
      const { briefing, steps, system, turn, reply } = sizes;
      const patience = patienceIn(briefing, options.patience);
      // Assume that every try stalls. A restart after a lesson needs no call.
      const count = Math.floor((steps - 1) / (patience + Number(briefing.restartAction !== null)));
      const moves = briefing.restartAction === null ? steps : steps - count;
      const shownAt = (step: number): number => (briefing.restartAction === null ? step : step % patience);
      yield* oneCallAStep({ ...sizes, steps: moves }, (step) =>
        Math.min(shownAt(step), bound(options.window)),
      );
      const input = system + patience * (turn + reply) + turn + REQUEST_TOKENS;
      yield { count, input, cached: system, cacheable: system, output: reply };
    },
    create: (context) => new Reflexion(context, spec, prompts, options),
  };
};
