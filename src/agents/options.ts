// Schemas for `--agent-option key=value`. Each parses text, and its error message completes "KEY must be …".

import { z } from "zod";
import type { AgentSpec, FairPlayer } from "../core/agent.js";
import { InputError } from "../core/errors.js";

type OptionSchemas = FairPlayer["options"];
export type OptionsOf<S extends OptionSchemas> = { readonly [K in keyof S]: z.output<S[K]> };

export function count(min: number, max: number): z.ZodType<number> {
  const error = `a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

export function decimal(min: number, max: number): z.ZodType<number> {
  const error = `a number from ${min} to ${max}, such as 0.5`;
  return z
    .string()
    .regex(/^(?:\d+|\d*\.\d+)$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

export function choice<const T extends string>(...values: [T, ...T[]]): z.ZodType<T> {
  return z.enum(values, `one of ${values.join(", ")}`);
}

export const flag: z.ZodType<boolean> = z.stringbool("true or false");

/** A whole number, or `word` for no limit. */
export function limit<const W extends string>(word: W): z.ZodType<number | W> {
  return z
    .string()
    .regex(new RegExp(`^(?:\\d{1,15}|${word})$`), `a whole number or "${word}"`)
    .transform((text) => (text === word ? word : Number(text)));
}

export function bound(value: number | string): number {
  return typeof value === "number" ? value : Infinity;
}

/** How many past steps a prompt shows. */
export const WINDOW = limit("all").default(20);

export function readOptions<S extends OptionSchemas>(schemas: S, spec: AgentSpec): OptionsOf<S> {
  const unknown = Object.keys(spec.options).find((key) => !Object.hasOwn(schemas, key));
  if (unknown !== undefined) {
    const known = Object.entries(schemas).map(([key, schema]) => `${key}=${schema.parse(undefined)}`);
    const help = known.length > 0 ? `Its options and their defaults: ${known.join(", ")}.` : "It takes none.";
    throw new InputError(`The agent ${spec.name} has no option "${unknown}". ${help}`);
  }
  const entries = Object.entries(schemas).map(([key, schema]) => {
    const given = spec.options[key];
    const result = schema.safeParse(given === undefined ? undefined : String(given).trim().toLowerCase());
    if (result.success) return [key, result.data];
    throw new InputError(`--agent-option ${key} must be ${result.error.issues[0]?.message}, not "${given}".`);
  });
  return Object.fromEntries(entries);
}
