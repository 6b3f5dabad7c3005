import { z } from "zod";
import type { Agent, AgentContext, Decision, PastMove, Situation } from "../core/agent.js";
import type { Message } from "../core/model.js";
import type { Observation } from "../core/player.js";
import { Respondent } from "./ask.js";
import { Conversation, withNotes } from "./conversation.js";
import type { Definition } from "./definition.js";
import { instruction, LESSON } from "./forms.js";
import { bound, count, type OptionsOf, readOptions, stepsShown, WINDOW } from "./options.js";
import { baseScript, type Script } from "./script.js";
import { fill } from "./template.js";
import { clip } from "./text.js";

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

const MAX_LESSON_CHARS = 1000;
const lessonMemo = z.object({ lesson: z.string() });

type ReflexionScript = Script & typeof WORDING & { lessonFormat: string };

class Reflexion implements Agent {
  readonly #respondent: Respondent;
  readonly #conversation: Conversation;
  readonly #restartAction: string | null;
  readonly #patience: number;

  // All that follows is read from the history, so a resumed agent arrives at the same.
  #stepsRead = 0;
  #lessons: readonly string[] = [];
  #system: Message;
  #tryStart = 0;
  /** The try's highest score, and the step from which it has stood with no new lesson. */
  #best: { score: number; since: number } | null = null;

  constructor(
    context: AgentContext,
    private readonly script: ReflexionScript,
    private readonly options: OptionsOf<typeof OPTIONS>,
  ) {
    const { restartAction, moveLimit } = context.briefing;
    this.#respondent = new Respondent(context, script.format);
    this.#conversation = new Conversation(script, context.briefing);
    this.#system = this.#conversation.system;
    this.#restartAction = restartAction;
    // A lesson is of no use once the moves have run out.
    this.#patience = Math.min(options.patience, moveLimit ? Math.ceil(moveLimit / 2) : options.patience);
  }

  async act(situation: Situation): Promise<Decision> {
    const { history } = situation;
    for (const move of history.slice(this.#stepsRead)) this.#read(move, this.#stepsRead++);
    const from = Math.max(this.#tryStart, history.length - bound(this.options.window));
    const recent = this.#conversation.messages(situation, from);
    const setback = this.#setback(situation);
    if (setback === null) return this.#respondent.move(recent.with(0, this.#system));

    const wholeTry = this.#conversation.messages(situation, this.#tryStart).with(0, this.#system);
    const request = fill(this.script.reflect, { setback, format: this.script.lessonFormat });
    const answer = await this.#respondent.ask(LESSON, {
      messages: withNotes(wholeTry, request),
      purpose: "reflect",
    });
    if ("ending" in answer) return answer;
    const lesson = clip(answer.value, MAX_LESSON_CHARS);
    if (this.#restartAction !== null)
      return { action: this.#restartAction, reasoning: lesson, memo: { lesson } };
    const decision = await this.#respondent.move(recent.with(0, this.#systemWith(this.#with(lesson))));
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

  /** Why it is time for a lesson, in words for the model; null if it is not. */
  #setback({ history, observation }: Situation): string | null {
    const stillOver = this.#restartAction === null && history.at(-1)?.observation.gameOver;
    if (observation.gameOver && !stillOver) return this.script.death;
    const steps = history.length - this.#bestAt(history.length, observation).since;
    return steps >= this.#patience ? fill(this.script.stall, { steps }) : null;
  }

  #with(lesson: string): readonly string[] {
    return [...this.#lessons, lesson].slice(-this.options.lessons);
  }

  #systemWith(lessons: readonly string[]): Message {
    const list = lessons.map((lesson) => fill(this.script.lesson, { lesson })).join("");
    return { role: "system", text: this.#conversation.system.text + this.script.lessons + list };
  }
}

/** ReAct that writes itself a lesson after a death or a stall, and tries again. */
export const reflexion: Definition = (spec) => {
  const options = readOptions(OPTIONS, spec);
  const script = { ...baseScript(spec), ...WORDING, lessonFormat: instruction(LESSON, spec.format) };
  return {
    options,
    script,
    callsPerStep: 2,
    historySteps: stepsShown(options.window),
    create: (context) => new Reflexion(context, script, options),
  };
};
