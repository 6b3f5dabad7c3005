import { z } from "zod";
import { InputError } from "./errors.js";

export const optionValueSchema = z.union([z.boolean(), z.number(), z.string()]);
export type OptionValue = z.infer<typeof optionValueSchema>;

/** A setting that affects a family's games. Its type is that of its default. */
export const optionSchema = z.strictObject({
  description: z.string().default(""),
  default: optionValueSchema,
  choices: z.array(optionValueSchema).readonly().optional(),
  /** The value lists any number of these, with commas between. */
  someOf: z.array(z.string()).readonly().optional(),
  /** Leaderboard labels for a boolean option: off, then on. */
  labels: z.tuple([z.string(), z.string()]).readonly().optional(),
  /** A boolean that one run may play both ways, with the results shown side by side. */
  mode: z.boolean().optional(),
});
export type Option = z.output<typeof optionSchema>;

export type Options = Readonly<Record<string, Option>>;

export type OptionValues<Declared extends Options> = {
  -readonly [Name in keyof Declared]: Declared[Name]["default"] extends boolean
    ? boolean
    : Declared[Name]["default"];
};

export function optionValues<Declared extends Options>(
  declared: Declared,
  setup: Readonly<Record<string, OptionValue | undefined>>,
): OptionValues<Declared> {
  const values = Object.entries(declared).map(([name, option]) => [name, setup[name] ?? option.default]);
  return Object.fromEntries(values);
}

/** The same members always give the same text, and all of them give the default. */
function readList(
  name: string,
  members: readonly string[],
  fallback: OptionValue,
  given: unknown,
): OptionValue {
  const listed = String(given)
    .toLowerCase()
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);
  if (listed.join() === fallback) return fallback;
  if (listed.length === 0 || listed.some((each) => !members.includes(each)))
    throw new InputError(
      `The option ${name} takes some of ${members.join(", ")}, not ${JSON.stringify(given)}.`,
    );
  const chosen = members.filter((member) => listed.includes(member));
  return chosen.length === members.length ? fallback : chosen.join();
}

/** Parses `given`, which may be text from the command line. */
export function readOption(name: string, option: Option, given: unknown): OptionValue {
  if (option.someOf) return readList(name, option.someOf, option.default, given);
  const schemas = {
    boolean: z.boolean().or(z.stringbool()),
    number: z.number().or(z.string().trim().min(1).pipe(z.coerce.number())),
    string: z.string(),
  };
  const type = typeof option.default as keyof typeof schemas;
  const value = schemas[type].safeParse(given).data;
  if (value !== undefined && (option.choices?.includes(value) ?? true)) return value;
  const expected =
    option.choices?.join(", ") ?? { boolean: "true or false", number: "a number", string: "text" }[type];
  throw new InputError(`The option ${name} takes ${expected}, not ${JSON.stringify(given)}.`);
}

export function optionWords(name: string, { labels }: Option, value: OptionValue): string {
  if (typeof value !== "boolean") return `${name} ${value}`;
  return labels?.[Number(value)] ?? `${value ? "with" : "no"} ${name}`;
}

/** As in "with maps" or "no maps". Null for a family that has no modes. */
export function modeWords({ options }: { options: Options }, mode: string): string | null {
  const modes = Object.keys(options).filter((name) => options[name]?.mode);
  if (mode !== "") return `with ${mode}`;
  return modes.length > 0 ? `no ${modes.join(" or ")}` : null;
}
