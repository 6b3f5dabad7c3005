import type { AgentSpec, Format } from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import type { Tool } from "../../core/model.js";
import { type AnswerKind, instruction, MOVE, toolOf } from "../replies/answers.js";
import { parseTemplate, places } from "./template.js";

const TEMPLATES = {
  system: `You are playing {{title}}.{{#maxScore}} The maximum score is {{maxScore}}.{{/maxScore}}

{{rules}}
{{#manual}}
The manual that comes with the game:
<manual>
{{manual}}
</manual>
{{/manual}}{{handouts}}
{{format}}`,
  turn: `Step {{step}}.{{#maxScore}} Score: {{score}}.{{/maxScore}}

{{observation}}`,
};

/** The runs of the first release resume with these. */
const FIRST_TEMPLATES = {
  system: `You are playing {{title}}. The maximum score is {{maxScore}}.

{{rules}}
{{#manual}}
The manual that comes with the game:
<manual>
{{manual}}
</manual>
{{/manual}}{{#clues}}
Clues for the game, which you may use freely:
<clues>
{{clues}}
</clues>
{{/clues}}
{{format}}`,
  turn: `Step {{step}}. Score: {{score}}.

{{observation}}`,
};

const CORRECTIONS = {
  missing: 'Your reply had no usable "{{key}}", so nothing was done.\n\n{{format}}',
  cutOff: "Your reply hit the length limit, so nothing was done. Be briefer.\n\n{{format}}",
  empty: "(no reply)",
};

/**
 * The wording of an agent's prompts, as templates. Agents write no other words to a model, so its hash
 * is the prompt hash, which a run must keep to resume. An agent adds a field for each further thing that it may say.
 */
export interface Prompts {
  format: Format;
  system: string;
  turn: string;
  /** What `{{format}}` stands for. */
  instruction: string;
  corrections: typeof CORRECTIONS;
  /** Where the server enforces the format: each kind of answer, the usual one first. */
  tools?: readonly Tool[];
  /** Stands in for the turn message of past steps, where an agent forgets what the game said. */
  forgottenTurn?: string;
}

export interface Asking {
  /** What each turn asks for. */
  kind?: AnswerKind<unknown>;
  /** What to put in it, if not one move. */
  task?: string;
  /** What the agent asks for now and then. */
  others?: readonly AnswerKind<unknown>[];
}

/** Our prompts, or the template's. */
export function basePrompts(spec: AgentSpec, { kind = MOVE, task, others = [] }: Asking = {}): Prompts {
  const { format } = spec;
  const template = spec.template === null ? null : parseTemplate(spec.template);
  const ours = spec.commentKey ? TEMPLATES : FIRST_TEMPLATES;
  const system = template?.system || ours.system;
  const turn = template?.turn || ours.turn;
  if (kind !== MOVE && !places(system + turn, "format")) {
    throw new InputError(`The template must place {{format}}, which asks ${spec.name}'s model for a plan.`);
  }
  const how = instruction(kind, spec);
  return {
    format,
    system,
    turn,
    instruction: task ? `${task}\n\n${how}` : how,
    corrections: CORRECTIONS,
    ...((format === "schema" || format === "tool") && {
      tools: [kind, ...others].map((each) => toolOf(each, spec)),
    }),
  };
}
