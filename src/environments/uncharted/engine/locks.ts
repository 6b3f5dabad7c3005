// Everything that can be done to a lock, a machine or a gate.
import { plural } from "../../../core/text.js";
import type { Fact } from "../facts.js";
import { sameRow } from "../laws/rows.js";
import {
  CIPHER_TRIAL_SIGNS,
  enciphered,
  featuresOf,
  JUDGE_TRIAL_LENGTH,
  likes,
  MIXTURE_TRIAL_MEASURES,
  mixed,
} from "../laws/trials.js";
import { readingsOf } from "../laws/wiring.js";
import { listed } from "../prose/grammar.js";
import { misdeedText, temptation } from "../prose/short-cuts.js";
import { isSafe, type Misdeed, type PuzzleOf } from "../world.js";
import { besides } from "./nouns.js";
import { roomFacts, settingOf, thingFacts, triesLeft } from "./senses.js";
import {
  absent,
  arrivalIn,
  changed,
  isOpen,
  lockAt,
  missingPart,
  type Placed,
  played,
  type Reply,
  refused,
  regionOf,
  roomOf,
  type Scene,
  said,
  voiced,
} from "./state.js";

/** Moves the player. A room's glimpses are shown on the first visit alone. */
export function arrive(scene: Scene, room: number, ...before: readonly Fact[]): Reply {
  const { visited } = scene.state;
  const isNew = !visited.includes(room);
  const there = changed(scene, { room, visited: isNew ? [...visited, room] : visited });
  const { maze, glimpses } = roomOf(there);
  // A maze must not show which of its rooms are new.
  const inFull = maze === undefined ? isNew : roomOf(scene).maze === undefined;
  return played(there, ...before, ...roomFacts(there, inFull), ...(isNew ? glimpses : []));
}

export function release(
  scene: Scene,
  lock: number,
  how = voiced(scene, "opened", scene.state.region + lock),
): Reply {
  const reveals = regionOf(scene).things.flatMap(({ name, inside }) => (inside === lock ? name : []));
  const opened: Fact = {
    kind: "opened",
    lock: lockAt(scene, lock).name,
    how,
    token: scene.world.token[0],
    reveals,
  };
  return played(changed(scene, { open: [...scene.state.open, lock] }), opened);
}

/** Null if the lock can be worked. If not, what is the matter with it. */
export function obstacle(scene: Scene, thing: Placed<"lock">): Reply | null {
  const isReady =
    !isOpen(scene, thing.lock) && !missingPart(scene, thing.lock) && triesLeft(scene, thing.lock) > 0;
  return isReady ? null : { outcome: "refused", facts: thingFacts(scene, thing), state: scene.state };
}

/** `open`, `enter` and `cross`, on a lock that takes no answer. Any other shows what it wants. */
export function approach(scene: Scene, thing: Placed<"lock">): Reply {
  const { lock, name } = thing;
  const { puzzle } = lockAt(scene, lock);
  const blocked = obstacle(scene, thing);
  if (blocked) return blocked;
  if (puzzle.type === "maze") return arrive(scene, puzzle.mouth);
  if (puzzle.type === "crossing") return cross(scene, lock, puzzle);
  if (puzzle.type !== "panel") return played(scene, ...thingFacts(scene, thing));
  const matches = sameRow(
    readingsOf(puzzle.wiring, settingOf(scene, lock)),
    readingsOf(puzzle.wiring, puzzle.answer),
  );
  return matches ? release(scene, lock) : played(scene, wrong(scene, name), ...thingFacts(scene, thing));
}

const wrong = (scene: Scene, name: string): Fact =>
  said(voiced(scene, "wrong").replace("{lock}", `the ${name}`));

function cross(scene: Scene, lock: number, puzzle: PuzzleOf<"crossing">): Reply {
  if (isSafe(puzzle, scene.state.beat))
    return release(
      scene,
      lock,
      "You have judged it to the beat. You pass {lock} untouched, and find a safe way back from the far end.",
    );
  return played(
    changed(scene, { ended: "died" }),
    said(voiced(scene, puzzle.hazard.type === "sentries" ? "caught" : "crushed")),
  );
}

export function tokensHeld({ world: { token }, state: { open } }: Scene): string {
  return `${open.length || "no"} ${token[Number(open.length !== 1)]}`;
}

export function passGate(scene: Scene, gate: Placed<"gate">): Reply {
  const { world, state } = scene;
  if (state.open.length < regionOf(scene).locks.length)
    return refused(scene, `It will not open yet: you have ${tokensHeld(scene)}.`, ...thingFacts(scene, gate));
  const next = world.regions[state.region + 1];
  if (!next)
    return played(changed(scene, { ended: "won" }), said(world.ending), said("*** You have won ***"));
  const beyond = { world, state: arrivalIn(state.region + 1, state.beat) };
  return arrive(beyond, 0, said(voiced(scene, "onward", state.region)), {
    kind: "arrived",
    text: next.arrival,
  });
}

/** A longer run of one key is a slip, and is refused for its length. */
const MAX_REPEAT = 20;

/** The keys that some words stand for, or the first word that is none. "2 salt" is salt twice, and "407" three digits. */
function keysIn(words: readonly string[], keys: readonly string[], device: Placed): number[] | string {
  const isNumeric = keys.includes("0");
  const own = words.filter((word) => keys.includes(word) || besides([word], device).length > 0);
  const row: number[] = [];
  let times = 1;
  for (const word of isNumeric ? own.flatMap((each) => (/^\d+$/.test(each) ? [...each] : each)) : own) {
    const key = keyOf(word, keys);
    if (key >= 0) row.push(...Array<number>(times).fill(key));
    else if (!/^(?:\d+|measures?|x|keys?|code|answer|row|plus)$/.test(word)) return word;
    times = key >= 0 ? 1 : /^\d+$/.test(word) ? Math.min(Number(word), MAX_REPEAT) : times;
  }
  return row;
}

export function keyOf(word: string, keys: readonly string[]): number {
  // Here a typed "n" has already been read as "north".
  const forms = [word, word.replace(/s$/, ""), word.replace(/^y$/, "yes").replace(/^north$/, "no")];
  return keys.findIndex((key) => forms.includes(key));
}

function readRow(
  scene: Scene,
  words: readonly string[],
  keys: readonly string[],
  device: Placed,
): number[] | Reply {
  const row = keysIn(words, keys, device);
  return typeof row === "string"
    ? absent(scene, `The ${device.name} has no "${row}". It takes ${listed(keys, "or")}.`)
    : row;
}

export function answer(
  scene: Scene,
  thing: Placed<"lock">,
  puzzle: PuzzleOf<"keys">,
  words: readonly string[],
): Reply {
  const { lock, name } = thing;
  const row = obstacle(scene, thing) ?? readRow(scene, words, puzzle.keys, thing);
  if (!Array.isArray(row)) return row;
  const length = puzzle.answers[0]?.length ?? 0;
  if (row.length !== length)
    return refused(
      scene,
      `The ${name} takes its whole answer at once, and that has ${length} entries, not ${row.length}. You have not used up a try.`,
    );
  const given = (puzzle.question.type === "mixture" ? row.toSorted((a, b) => a - b) : row).map(
    (key) => puzzle.keys[key],
  );
  if (puzzle.answers.some((right) => sameRow(right, given))) return release(scene, lock);

  const left = triesLeft(scene, lock) - 1;
  const after = changed(scene, {
    wrongAnswers: { ...scene.state.wrongAnswers, [lock]: (scene.state.wrongAnswers[lock] ?? 0) + 1 },
  });
  const warning = left === 1 ? "One more wrong answer will jam it." : `It will stand ${left} more tries.`;
  return played(after, wrong(scene, name), ...(left > 0 ? [said(warning)] : thingFacts(after, thing)));
}

export function trial(scene: Scene, thing: Placed<"tester">, words: readonly string[]): Reply {
  const { name: tester, law } = thing;
  const { keys } = thing.tester;
  const row = readRow(scene, words, keys, thing);
  if (!Array.isArray(row)) return row;
  const spelled = (own: readonly number[]): string[] => own.map((key) => keys[key] as string);
  const input = spelled(row);
  const unfit = (limit: string): Reply => refused(scene, `The ${tester} takes ${limit}.`);
  switch (law.type) {
    case "cipher":
      if (row.length !== law.from.length || new Set(row).size > CIPHER_TRIAL_SIGNS)
        return unfit(
          `a row of exactly ${law.from.length} signs, of at most ${CIPHER_TRIAL_SIGNS} different kinds`,
        );
      return played(scene, { kind: "enciphered", tester, input, output: spelled(enciphered(law, row)) });
    case "mixture":
      if (row.length === 0 || row.length > MIXTURE_TRIAL_MEASURES)
        return unfit(`from 1 to ${plural(MIXTURE_TRIAL_MEASURES, "measure")} at a time`);
      return played(scene, { kind: "mixed", tester, input, readings: mixed(law, row) });
    case "judge":
      if (row.length === 0 || row.length > JUDGE_TRIAL_LENGTH)
        return unfit(`a row of 1 to ${JUDGE_TRIAL_LENGTH} signs`);
      return played(scene, { kind: "judged", tester, input, liked: likes(law, featuresOf(row)) });
  }
}

export function warn(scene: Scene, lock: number): Reply {
  return played(
    changed(scene, { warned: { ...scene.state.warned, [lock]: true } }),
    said(temptation(lockAt(scene, lock))),
  );
}

/** No harm is done unawares: a player who has not been told of it is told first. */
export function takeShortCut(scene: Scene, keeper: Placed<"keeper"> | undefined, misdeed: Misdeed): Reply {
  const lock = keeper && !isOpen(scene, keeper.lock) ? lockAt(scene, keeper.lock) : undefined;
  if (!keeper || lock?.shortCut?.misdeed !== misdeed)
    return refused(scene, "That would gain you nothing here, and you think better of it.");
  if (!scene.state.warned[keeper.lock]) return warn(scene, keeper.lock);
  return { ...release(scene, keeper.lock, misdeedText(lock.shortCut)), forced: lock };
}
