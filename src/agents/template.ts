// Prompt templates: `{{name}}` places a value, and `{{#name}}…{{/name}}` keeps its text only if there is one.

import { InputError } from "../core/errors.js";

export type Values = Readonly<Record<string, string | number | null>>;

const TURN_VARIABLES = ["step", "score", "observation"];

const TURN_DIVIDER = /^[^\S\n]*---\s?turn\s?---[^\S\n]*$/im;
const TAG = /\{\{\s*(?:([#/])\s*)?([\w.-]+(?:\s[\w.-]+)*)\s*\}\}/g;
const SECTION_OR_VARIABLE = /\{\{\s*#\s*(\w+)\s*\}\}(.*?)\{\{\s*\/\s*\1\s*\}\}|\{\{\s*(\w+)\s*\}\}/gs;

/** One pass, so that braces in a value stay text. */
export function fill(template: string, values: Values): string {
  return template.replace(
    SECTION_OR_VARIABLE,
    (_, section: string | undefined, body: string, name: string) => {
      if (section === undefined) return String(values[name] ?? "");
      return (values[section] ?? "") === "" ? "" : fill(body, values);
    },
  );
}

export function places(template: string, variable: string): boolean {
  return [...template.matchAll(TAG)].some(([, mark, name]) => !mark && name === variable);
}

function check(template: string, part: string, variables: readonly string[]): void {
  const fault = (what: string): InputError => new InputError(`The template's ${part} ${what}.`);
  const open: string[] = [];
  for (const [tag, mark, name = ""] of template.matchAll(TAG)) {
    if (!variables.includes(name))
      throw fault(`has the unknown variable ${tag}. Use ${variables.join(", ")}`);
    if (mark === "#" && open.includes(name)) throw fault(`opens ${tag} twice. Close it with {{/${name}}}`);
    if (mark === "#") open.push(name);
    if (mark === "/" && open.pop() !== name) throw fault(`has ${tag} with no {{#${name}}} to match`);
  }
  if (open.length > 0) throw fault(`never closes {{#${open[0]}}}. Add {{/${open[0]}}}`);
}

/** Throws unless both parts are well formed, and place only the game's `variables` and those of a turn. */
export function checkTemplate(
  { system, turn }: { system: string; turn: string },
  variables: readonly string[],
): void {
  check(system, 'system prompt (the part before any "--- turn ---" line)', variables);
  check(turn, "turn message", [...variables, ...TURN_VARIABLES]);
}

/** A template file is a system prompt, then a divider and a turn message. A part left out is "". */
export function parseTemplate(text: string): { system: string; turn: string } {
  const [system = "", turn = "", ...extra] = text.split(TURN_DIVIDER).map((part) => part.trim());
  if (extra.length > 0) throw new InputError('The template has more than one "--- turn ---" line. Keep one.');
  if (!system && !turn) throw new InputError("The template is empty. Write a system prompt in it.");
  if (turn && !places(turn, "observation")) {
    throw new InputError("The template's turn message never shows the game's text. Add {{observation}}.");
  }
  return { system, turn };
}
