// A setting is the vocabulary of one kind of place, such as a harbour. Each is a YAML file.
import { z } from "zod";
import { packagePath, readYaml } from "../../core/files.js";

export const word = z.string().regex(/^[a-z]+$/);
export const phrase = z.string().regex(/^[a-z]+([ -][a-z]+){0,2}$/);
export const prose = z.string().min(1);
export const atLeast = (count: number, item: z.ZodString): z.ZodArray<z.ZodString> =>
  z.array(item).min(count);
export const described = (count: number, name: z.ZodString): z.ZodType<Record<string, string>> =>
  z.record(name, prose).refine((all) => Object.keys(all).length >= count, `expected ${count} entries`);

/** Any other field belongs to one kind of puzzle, which checks it as it reads it. */
const settingSchema = z.looseObject({
  /** In titles, premises and endings, `{name}` is the invented name of the whole place. */
  titles: atLeast(4, prose),
  /** A premise says who the player is, and why they must get through the last gate. */
  premises: atLeast(2, prose),
  /** Each ending follows from the premise in the same position. */
  endings: atLeast(2, prose),
  /** The word for a part of the world, such as "Ward" in "Orvane Ward". */
  region: z.string().regex(/^[A-Z][a-z]+$/),
  /** Each tells of the player's arrival in `{region}`. */
  arrivals: atLeast(4, prose),
  /** What a lock gives up and the gate takes, in the singular and the plural. */
  token: z.tuple([word, word]),
  gate: phrase,
  rooms: described(26, z.string().regex(/^[A-Z][A-Za-z' -]+$/)),
  /** Adjectives that tell locks and devices apart, as in "brass door". */
  materials: atLeast(10, word),
  doors: atLeast(3, word),
  chests: atLeast(4, word),
  devices: z.record(word, word),
  /** What is drawn on keys and badges. */
  signs: atLeast(10, word),
  /** Fixed things with writing on them, and adjectives for those. */
  papers: atLeast(6, word),
  paperLooks: atLeast(8, word),
  /** What people are, as in "Orla the netmaker". */
  roles: atLeast(10, word),
  /** Writing, talk and portable things that are of no use to the player. */
  idleWriting: atLeast(10, prose),
  idleTalk: atLeast(10, prose),
  trinkets: described(10, phrase),
  /** Portable parts that a lock may be missing. */
  parts: atLeast(7, phrase),
  /** Ways to narrate each event. `{lock}` stands for "the brass door", and never begins a sentence. */
  voice: z.record(word, atLeast(1, prose)),
});
export type Setting = z.infer<typeof settingSchema>;

/** Names a device, as in "brass loom". A kind that the setting has no word for goes by its own name. */
export const deviceName = ({ devices }: Setting, material: string, kind: string): string =>
  `${material} ${devices[kind] ?? kind}`;

export const SETTING_NAMES = ["harbour", "abbey", "station", "caravanserai", "theatre", "glacier"];

const read = new Map<string, Setting>();

export function settingNamed(name: string): Setting {
  const setting =
    read.get(name) ?? readYaml(packagePath("games", "uncharted", `${name}.yaml`), settingSchema);
  read.set(name, setting);
  return setting;
}
