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

/** Runs from the first release resume with these. */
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
 * Everything that an agent may say to a model, as templates. Its hash is the prompt hash, which must match for a run to
 * resume. So an agent with further wording must add a field for it.
 */
export interface Prompts {
  format: Format;
  system: string;
  turn: string;
  /** What `{{format}}` stands for. */
  instruction: string;
  corrections: typeof CORRECTIONS;
  /** For formats that the server enforces: one per kind of answer, the usual one first. */
  tools?: readonly Tool[];
  /** Replaces past steps' turn messages, for agents that forget the game's text. */
  forgottenTurn?: string;
}

interface Answers {
  kind?: AnswerKind<unknown>;
  task?: string;
  /** What the agent asks for occasionally. */
  others?: readonly AnswerKind<unknown>[];
}

export function basePrompts(spec: AgentSpec, { kind = MOVE, task, others = [] }: Answers = {}): Prompts {
  const { format } = spec;
  const template = spec.template === null ? null : parseTemplate(spec.template);
  const ours = spec.commentKey ? TEMPLATES : FIRST_TEMPLATES;
  const system = template?.system || ours.system;
  const turn = template?.turn || ours.turn;
  if (kind !== MOVE && !places(system + turn, "format")) {
    throw new InputError(`The template must include {{format}}, which asks ${spec.name}'s model for a plan.`);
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
