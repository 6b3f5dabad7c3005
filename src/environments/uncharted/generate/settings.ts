// A setting is a world's places, things and voice. Each is a file in games/uncharted.
import { z } from "zod";
import { lazy } from "../../../core/collections.js";
import { packagePath, readYaml } from "../../../core/files.js";

export const SETTINGS = ["harbour", "abbey", "station", "caravanserai", "theatre", "glacier"] as const;

const word = z.string().regex(/^[a-z]+$/);
const phrase = z.string().regex(/^[a-z]+([ -][a-z]+){0,2}$/);
const prose = z.string().min(1);
const some = <T extends z.ZodType>(item: T, count: number): z.ZodArray<T> => z.array(item).min(count);
const described = (name: z.ZodString, count: number): z.ZodType<Record<string, string>> =>
  z
    .record(name, prose)
    .refine((entries) => Object.keys(entries).length >= count, `expected ${count} entries`);

/** Each is a list of lines, of which the engine picks one. */
const voiceSchema = z.strictObject({
  /** Time passes. */
  wait: some(prose, 4),
  /** The player looks at or fiddles with something of no importance. */
  scenery: some(prose, 4),
  /** A lock gives way. `{lock}` is "the brass door", and never begins a sentence. */
  opened: some(prose, 4),
  /** A wrong answer, with `{lock}` likewise. */
  wrong: some(prose, 3),
  /** The sentries catch the player, which ends the game. It does not say which of them did. */
  caught: some(prose, 1),
  /** The turning rings do the same. */
  crushed: some(prose, 1),
  /** The player goes through the gate, and it shuts for good. */
  onward: some(prose, 2),
});
export type Voice = z.infer<typeof voiceSchema>;

export const settingSchema = z.strictObject({
  /** In these three, `{name}` is the invented name of the whole place. */
  titles: some(prose, 4),
  /** Who the player is, and why they must get through the last gate. */
  premises: some(prose, 2),
  /** What is beyond the last gate. Each follows from the premise in the same position. */
  endings: some(prose, 2),
  /** A part of the world, which follows an invented name: "Ward", as in "Orvane Ward". */
  region: z.string().regex(/^[A-Z][a-z]+$/),
  /** The player arrives in `{region}`. */
  arrivals: some(prose, 4),
  /** What each lock gives up and the gate takes: one, and several. */
  token: z.tuple([word, word]),
  gate: phrase,
  /** A name in title case, and one or two sentences. */
  rooms: described(z.string().regex(/^[A-Z][A-Za-z' -]+$/), 26),
  /** Adjectives that tell locks and devices apart, as in "brass door". */
  materials: some(word, 10),
  doors: some(word, 3),
  chests: some(word, 4),
  /** What is drawn on keys, and borne as an emblem. */
  signs: some(word, 10),
  /** Things with writing on them that are fixed in place, and adjectives for those. */
  papers: some(word, 6),
  paperLooks: some(word, 8),
  /** Writing that leads nowhere. */
  idleWriting: some(prose, 10),
  /** What people are, as in "Orla the netmaker". */
  roles: some(word, 10),
  /** What a person says that leads nowhere. */
  idleTalk: some(prose, 10),
  /** Portable things that lead nowhere, with their descriptions. */
  trinkets: described(phrase, 10),
  /** Portable parts that a lock may be missing. */
  parts: some(phrase, 7),
  /** Small things for marking a maze's rooms. It takes an "s", and a colour goes before it. */
  marker: word,
  /** Plurals of what may be glimpsed, and what they then do: "moths: rise from the wall and are gone". */
  creatures: described(word, 5),
  /** A plural for people who pass in single file. */
  walkers: word,
  /** A plural for those who keep watch, and the stops on their rounds, which follow "at the". */
  sentries: word,
  posts: some(word, 11),
  /** What a ferry carries: one each of these. */
  cargo: some(word, 7),
  /** What is bartered. Each takes an "s". */
  goods: some(word, 8),
  /** What may run from one room to another, as in "a tarred rope". */
  links: some(phrase, 3),
  /** What flows from spouts. */
  liquids: some(word, 9),
  /** The way in, as a thing in a room; and the name and description that all of its rooms share. */
  maze: z.strictObject({ entrance: phrase, room: prose, description: prose, heart: prose }),
  /** Nouns for the devices. A material goes before each. */
  devices: z.strictObject({
    /** It is given a row of signs, and gives back another. */
    engine: word,
    /** Substances are tried in it. */
    basin: word,
    /** It accepts or rejects a row of signs. */
    judge: word,
    /** A stretch that the sentries watch. */
    walk: word,
    /** It has turning rings, each with a gap. */
    drum: word,
    /** It has jugs on it. */
    bench: word,
    /** It carries cargo over a gap. */
    ferry: word,
    /** It barters, with nobody in charge. */
    stall: word,
  }),
  voice: voiceSchema,
});
export type Setting = z.infer<typeof settingSchema>;

export const settings = SETTINGS.map((name) =>
  lazy(() => readYaml(packagePath("games", "uncharted", `${name}.yaml`), settingSchema)),
);
