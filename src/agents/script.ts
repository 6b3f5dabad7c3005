import type { AgentSpec } from "../core/agent.js";
import { InputError } from "../core/errors.js";
import { CORRECTIONS } from "./ask.js";
import { type Form, instruction, MOVE } from "./forms.js";
import type { Format } from "./reply-format.js";
import { parseTemplate, places } from "./template.js";

const SYSTEM = `You are playing {{title}}. The maximum score is {{maxScore}}.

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
{{format}}`;

const TURN = `Step {{step}}. Score: {{score}}.

{{observation}}`;

/**
 * The wording of an agent's prompts, as templates. Agents write no other words to a model, so its hash
 * is the prompt hash. An agent adds a field for each further thing that it may say.
 */
export interface Script {
  format: Format;
  system: string;
  turn: string;
  /** What `{{format}}` stands for. */
  instruction: string;
  corrections: typeof CORRECTIONS;
  /** Stands in for the turn message of past steps, where an agent forgets what the game said. */
  forgottenTurn?: string;
}

/** Our prompts or the template's, asking for `form`. `task` says what to put in it, if not one move. */
export function baseScript(spec: AgentSpec, form: Form<unknown> = MOVE, task?: string): Script {
  const template = spec.template === null ? null : parseTemplate(spec.template);
  const system = template?.system || SYSTEM;
  const turn = template?.turn || TURN;
  if (form !== MOVE && !places(system + turn, "format")) {
    throw new InputError(`The template must place {{format}}, which asks ${spec.name}'s model for a plan.`);
  }
  const how = instruction(form, spec.format);
  return {
    format: spec.format,
    system,
    turn,
    instruction: task ? `${task}\n\n${how}` : how,
    corrections: CORRECTIONS,
  };
}
