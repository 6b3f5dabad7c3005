// Robotouille's domain and problem files. Fields that do not affect the rules are dropped.
import { z } from "zod";

const MAX_ARITY = 4;
const MAX_LIST = 200;

const list = <T extends z.ZodType>(element: T): z.ZodArray<T> => z.array(element).max(MAX_LIST);
const word = z.string().regex(/^[A-Za-z][\w-]*$/, "expected one word of letters, digits, _ or -");
// Objects are named by kind and number, so a kind that ends in a digit could clash with another.
const kind = word.regex(/\D$/, "a kind must not end in a digit");
const line = z.string().trim().regex(/^.+$/, "expected one line of text");

const literal = z.object({ predicate: word, params: z.array(word), is_true: z.boolean() });
export type LiteralFile = z.infer<typeof literal>;

const effect = z.object({
  type: z.enum(["delayed", "repetitive", "conditional", "creation"]),
  param: word,
  conditions: list(literal).optional(),
  created_obj: z.object({ name: kind, type: word, param: word }).optional(),
  fx: list(literal),
  get sfx(): z.ZodArray<typeof effect> {
    return list(effect);
  },
});
export type EffectFile = z.infer<typeof effect>;

const action = z.object({
  name: z.string().min(1),
  language_description: line,
  /** Our extension: the replay's label for this action's timer. */
  activity: line.optional(),
  precons: list(literal),
  immediate_fx: list(literal),
  sfx: list(effect),
});
export type ActionFile = z.infer<typeof action>;

export const domainSchema = z.object({
  /** Our extension: false fixes the tick that Robotouille skips. */
  skipped_tick: z.boolean().default(true),
  object_types: list(word).min(1),
  predicate_defs: list(
    z.object({
      name: word,
      param_types: z.array(word).max(MAX_ARITY),
      language_descriptors: z.record(z.string(), line),
    }),
  ),
  action_defs: list(action).min(1),
});
export type DomainFile = z.infer<typeof domainSchema>;

const entity = z.object({
  name: kind,
  x: z.int().min(0),
  y: z.int().min(0),
  predicates: list(word).optional(),
});
export type EntityFile = z.infer<typeof entity>;

export const problemSchema = z.object({
  width: z.int().min(1),
  height: z.int().min(1),
  stations: list(entity).min(1),
  items: list(entity.extend({ "stack-level": z.int().min(0) })),
  players: list(entity.extend({ direction: z.tuple([z.int(), z.int()]) })).min(1),
  containers: list(entity).default([]),
  meals: list(entity).default([]),
  goal_description: z.string().trim().min(1),
  goal: list(
    z.object({ predicate: word, args: z.array(kind), ids: z.array(z.union([z.int(), z.string()])) }),
  ).min(1),
});
export type ProblemFile = z.infer<typeof problemSchema>;
