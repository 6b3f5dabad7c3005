// In a template, `{{name}}` inserts a value, and `{{#name}}…{{/name}}` keeps its text only if the value is set.

import Mustache from "mustache";
import { InputError, messageOf } from "../../core/errors.js";

export type Values = Readonly<Record<string, string | number | null>>;

const TURN_VARIABLES = ["step", "score", "observation"];

const TURN_DIVIDER = /^[^\S\n]*---\s?turn\s?---[^\S\n]*$/im;
const TAG = /\{\{\s*(?:([#/])\s*)?([\w.-]+(?:\s[\w.-]+)*)\s*\}\}/g;
const DELIMITERS: [string, string] = ["\u0002", "\u0003"];

/**
 * Gives our tags private delimiters, so that Mustache ignores JSON in a template. The empty tag before each stops
 * Mustache from dropping a line that holds only a section tag.
 */
function forMustache(template: string): string {
  const [open, close] = DELIMITERS;
  return template.replace(
    TAG,
    (_, mark = "", name: string) => `${open}&${close}${open}${mark}${name}${close}`,
  );
}

export function fill(template: string, values: Values): string {
  // Mustache would treat a numeric score of 0 as unset.
  const texts = Object.entries(values).map(([name, value]) => [name, value?.toString()]);
  return Mustache.render(
    forMustache(template),
    Object.fromEntries(texts),
    {},
    { tags: DELIMITERS, escape: String },
  );
}

export function places(template: string, variable: string): boolean {
  return [...template.matchAll(TAG)].some(([, mark, name]) => !mark && name === variable);
}

function check(template: string, part: string, variables: readonly string[]): void {
  const fault = (what: string): InputError => new InputError(`The template's ${part} ${what}.`);
  const [unknown] = [...template.matchAll(TAG)].find(([, , name = ""]) => !variables.includes(name)) ?? [];
  if (unknown) throw fault(`has the unknown variable ${unknown}. Use ${variables.join(", ")}`);
  try {
    Mustache.parse(forMustache(template), DELIMITERS);
  } catch (error) {
    throw fault(
      `has a section whose {{#name}} and {{/name}} do not match: ${messageOf(error).replace(/ at \d+$/, "")}`,
    );
  }
}

export function checkTemplate(
  { system, turn }: { system: string; turn: string },
  variables: readonly string[],
): void {
  check(system, 'system prompt (the part before any "--- turn ---" line)', variables);
  check(turn, "turn message", [...variables, ...TURN_VARIABLES]);
}

/** A template file is a system prompt, then a divider and a turn message. A missing part is "". */
export function parseTemplate(text: string): { system: string; turn: string } {
  const [system = "", turn = "", ...extra] = text.split(TURN_DIVIDER).map((part) => part.trim());
  if (extra.length > 0) throw new InputError('The template has more than one "--- turn ---" line. Keep one.');
  if (!system && !turn) throw new InputError("The template is empty. Write a system prompt in it.");
  if (turn && !places(turn, "observation")) {
    throw new InputError("The template's turn message never shows the game's text. Add {{observation}}.");
  }
  return { system, turn };
}
