// Tries verbs on the nouns in sight at every step of a walkthrough, and lists what fired each label, for a reader
// to set beside the label's description and the source. It takes a minute or so for each game.
// Usage: npx tsx scripts/label-sweep.ts [GAME...]
import { readText } from "../src/core/files.js";
import { deriveSeed, pick, seededRandom } from "../src/core/random.js";
import { DATASET_GAMES } from "../src/environments/fiction/dataset.js";
import type { FictionGame } from "../src/environments/fiction/game.js";
import { loadFiction } from "../src/environments/fiction/index.js";
import { outcomeOf } from "../src/environments/fiction/parser-errors.js";
import type { Deed } from "../src/environments/fiction/scoring/deeds.js";
import { advance, begin, type Played, type Story } from "../src/environments/fiction/story.js";

const [TRIES_AT_EACH_STEP, WANDERED_STEPS, SHOWN_VERBS] = [150, 20, 12];
/** A dictionary's flags for the parts of speech. */
const [NOUN, VERB] = [0x80, 0x40];
const SHAPES = ["V", "V N", "V on N", "V in N", "V over N", "V N with M", "V N in M", "V N at M", "V N to M"];

interface Fired {
  description: string;
  /** By the command's first word, an example of each. */
  counted: Map<string, string>;
  leftOut: Map<string, string>;
}

function wordsOf({ files, story }: FictionGame, flag: number): string[] {
  const listing = readText(files.content(files.manifest.listing ?? "").replace(/\.zap$/, "_data.zap"));
  return [...listing.matchAll(/\.ZWORD "([a-z][\w-]*)"/g)]
    .map(([, word = ""]) => word)
    .filter((word) => (story.machine.wordFlags(word) ?? 0) & flag);
}

/** The nouns that the parser finds, each with the start of its description. */
function inSight({ machine }: Story, from: Played, nouns: readonly string[]): [string, string][] {
  return nouns.flatMap((noun): [string, string][] => {
    const reply = machine.send(from.machine, `examine ${noun}`).text.trim();
    return outcomeOf(reply) === "played" ? [[noun, reply.slice(0, 20)]] : [];
  });
}

function sweep(game: FictionGame): { fired: Map<string, Fired>; turns: number } {
  const { story } = game;
  const random = seededRandom(deriveSeed(game.name));
  const [nouns, verbs] = [wordsOf(game, NOUN), wordsOf(game, VERB)];
  const fired = new Map<string, Fired>();
  const tried = new Set<string>();
  let turns = 0;

  const play = (from: Played, line: string, where: string): Played => {
    if (from.scene.gameOver || story.readCommand(line).kind !== "play") return from;
    const played = advance(story, from, line);
    const note = ({ id, description, quote }: Deed, list: "counted" | "leftOut"): void => {
      const entry = fired.get(id) ?? { description, counted: new Map(), leftOut: new Map() };
      fired.set(id, entry);
      entry[list].set(line.toLowerCase().split(" ")[0] ?? "", `${where}, "${line}": ${quote}`);
    };
    for (const deed of played.scene.audited) note(deed, "counted");
    for (const deed of played.scene.counted) if (deed.audit) note(deed, "leftOut");
    turns++;
    return played;
  };

  let at = begin(story, 1);
  for (const [step, next] of game.solution().entries()) {
    const here = at;
    const seen = inSight(story, here, nouns);
    const noun = (): string => (seen.length > 0 ? pick(seen, random)[0] : pick(nouns, random));
    const command = (verb = pick(verbs, random), shape = pick(SHAPES, random), first = noun()): string =>
      shape.replace("V", verb).replace("N", first).replace("M", noun());
    // Every verb is tried on a noun whenever it looks new.
    for (const [fresh] of seen.filter((each) => tried.size < tried.add(each.join()).size))
      for (const verb of verbs) play(here, command(verb, "V N", fresh), `step ${step}`);
    for (let count = 0; count < TRIES_AT_EACH_STEP; count++) play(here, command(), `step ${step}`);
    for (let count = 0, from = here; count < WANDERED_STEPS; count++)
      from = play(from, command(), `wandering from step ${step}`);
    at = play(here, next, `step ${step}`);
  }
  return { fired, turns };
}

const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : DATASET_GAMES) {
  const game = loadFiction(name);
  const { fired, turns } = sweep(game);
  for (const [id, { description, ...lists }] of [...fired].sort(([a], [b]) => a.localeCompare(b))) {
    console.log(`${name} ${id}: ${description}`);
    for (const [list, examples] of Object.entries(lists).filter(([, { size }]) => size > 0)) {
      const verbs = examples.size > SHOWN_VERBS ? `${examples.size} verbs` : [...examples.keys()].join(", ");
      console.log(
        `  ${list === "counted" ? "Counted" : "Left out"} for ${verbs}. At ${[...examples.values()][0]}`,
      );
    }
  }
  console.log(`${name}: ${fired.size} of ${game.story.labels.size} labels fired in ${turns} commands.\n`);
}
