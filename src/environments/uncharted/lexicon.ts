import type { Played } from "../../core/diagnostics.js";
import { type Lexicon, wordsIn } from "../../core/foreknowledge.js";
import { pinnedGame, setupOf } from "../../core/record.js";
import { storedWorld, unchartedGame } from "./game.js";
import { BEARINGS } from "./laws/compass.js";
import { type Address, addressOf } from "./names.js";
import { entriesOf } from "./world.js";

const EVERYDAY = new Set([...BEARINGS, "yes", "no", "the", "of"]);

/** A world's own words are the names of its things, and what its locks take. Numbers are worked out, not shown. */
export function lexiconOf({ run, key }: Played): Lexicon | null {
  const { name, data } = pinnedGame(run, key.game);
  if (data === undefined) return null;
  const address = addressOf(name) as Address;
  const world = storedWorld(address, data);
  const names = world.regions.flatMap(({ things, locks }) => [
    ...things.map((thing) => thing.name),
    ...locks.flatMap(entriesOf),
  ]);
  const own = new Set(wordsIn(names.join(" ")));
  return {
    briefing: unchartedGame(address, world).briefing(setupOf(run, key)),
    isParticular: (word) => own.has(word) && !EVERYDAY.has(word) && !/\d/.test(word),
  };
}
