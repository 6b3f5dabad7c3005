// What a board calls a set of worlds.
import { groupBy } from "../../core/collections.js";
import { sha256 } from "../../core/files.js";
import type { PinnedGame } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { levelOf } from "./levels.js";
import { type Address, addressOf, drawSuite, isSealed, MAX_WORLDS_PER_LEVEL } from "./names.js";

function levelWords(levels: readonly number[]): string {
  const [first = 0, last = 0] = [levels[0], levels.at(-1)];
  if (first === last) return `level ${first}`;
  return `levels ${last - first + 1 === levels.length ? `${first}-${last}` : levels.join(",")}`;
}

/** As in "levels 1-5, 5 worlds each, public set". Null for a few worlds that their names describe better. */
export function setWords(games: readonly PinnedGame[]): string | null {
  const names = games.map(({ name }) => name);
  const worlds = games.map(({ name, par = 0, aliased }) => ({
    level: levelOf(par),
    sealed: aliased || isSealed(addressOf(name) as Address),
  }));
  const byLevel = groupBy(worlds, ({ level }) => level);
  const levels = byLevel.map(([{ level }]) => level).sort((a, b) => a - b);
  const each = worlds.length / levels.length;
  const even = byLevel.every(({ length }) => length === each);
  const size = even && levels.length > 1 ? `${plural(each, "world")} each` : plural(worlds.length, "world");
  // Seeds are few enough to search for, so the hash is of the worlds themselves.
  const id = sha256(
    games
      .map(({ fingerprint }) => fingerprint.story)
      .sort()
      .join(),
  ).slice(0, 6);

  if (worlds.some(({ sealed }) => sealed))
    return `${levelWords(levels)}, ${size}, ${worlds.every(({ sealed }) => sealed) ? "" : "partly "}sealed set ${id}`;
  const drawn = new Set(
    even && each <= MAX_WORLDS_PER_LEVEL ? drawSuite({ levels: levels.join(), worldsPerLevel: each }) : [],
  );
  if (names.every((name) => drawn.has(name))) return `${levelWords(levels)}, ${size}, public set`;
  return names.length > 3 ? `${levelWords(levels)}, ${size}, chosen set ${id}` : null;
}
