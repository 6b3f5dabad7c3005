// Something shown once, in passing and among other details, that matters much later.
import { sum } from "../../../core/collections.js";
import { capitalised } from "../../../core/text.js";
import type { FactOf } from "../facts.js";
import { range } from "../laws/rows.js";
import type { Room } from "../world.js";
import { COLOURS, type Frame, keypad, type Mechanism } from "./mechanism.js";
import type { Site } from "./site.js";

const DIGITS = range(10).map(String);

/** Rooms that every player passes through before it can open the lock, the earliest first. */
function passedRooms(site: Site, { room, holder }: Frame): Room[] {
  const onWayTo = (own: Site, ends: readonly number[]): Room[] =>
    [...new Set(ends.flatMap((end) => own.plot(end).path))].map((each) => own.room(each));
  // As likely 1 region back as 2 or 3, or 4 to 7, so that every scale of distance is met.
  const reach = 2 ** site.dice.below(32 - Math.clz32(site.earlier.length));
  const far = site.earlier.at(-Math.min(site.earlier.length, reach + site.dice.below(reach)));
  const before = site.region.locks.filter((_, lock) => lock === holder).map((lock) => lock.room);
  return [
    ...(far
      ? onWayTo(
          far,
          far.region.locks.map((lock) => lock.room),
        )
      : []),
    ...onWayTo(site, [...before, room]),
  ];
}

/** The earliest of the rooms, and others by chance. */
function sourcesAmong(site: Site, [first, ...rest]: readonly Room[], count: number): Room[] {
  return [first as Room, ...site.dice.some(rest, count - 1)];
}

/** Rooms for glimpses that will never be asked about. */
const decoyRooms = (site: Site, count: number): Room[] =>
  site.dice.some(site.rooms, count).map((room) => site.room(room));

function processionIn({ dice, setting, depth }: Site, room: Room): FactOf<"procession"> {
  const known = room.glimpses.find((glimpse) => glimpse.kind === "procession");
  if (known) return known;
  const signs = dice.some(setting.signs);
  const file = dice
    .some(COLOURS, Math.min(7, 3 + depth))
    .map((colour, at) => ({ colour, sign: signs[at] as string }));
  room.glimpses.push({ kind: "procession", walkers: setting.walkers, file });
  return { kind: "procession", walkers: setting.walkers, file };
}

export const procession: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const rooms = sourcesAmong(site, passedRooms(site, frame), site.at([1, 1, 2, 2, 3, 3]));
    for (const room of decoyRooms(site, site.at([0, 1, 1, 1, 1, 2]))) processionIn(site, room);
    const asked = range(site.at([2, 3, 4, 4, 5, 5])).map((index) => {
      const room = rooms[index % rooms.length] as Room;
      const { file } = processionIn(site, room);
      const at = dice.deal(range(file.length), file);
      const offset = dice.pick(site.depth < 3 ? [0] : [-1, 1].filter((each) => file[at + each]));
      return {
        ask: { room: room.name, colour: file[at + offset]?.colour as string, offset: -offset || 0 },
        sign: file[at]?.sign as string,
      };
    });
    const puzzle = keypad(
      site.setting.signs,
      { type: "procession", asks: asked.map(({ ask }) => ask) },
      asked.map(({ sign }) => sign),
    );
    return { puzzle, shownIn: rooms.map(({ name }) => name) };
  },
};

function flockIn({ dice, setting }: Site, room: Room, creatures: string): number {
  const known = room.glimpses.find((glimpse) => glimpse.kind === "flock" && glimpse.creatures === creatures);
  if (known?.kind === "flock") return known.count;
  const count = dice.between(2, 9);
  room.glimpses.push({ kind: "flock", creatures, count, going: setting.creatures[creatures] as string });
  return count;
}

export const flocks: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const kinds = Object.keys(site.setting.creatures);
    const rooms = sourcesAmong(site, passedRooms(site, frame), 6);
    for (const room of decoyRooms(site, site.depth)) flockIn(site, room, dice.pick(kinds));
    const asks = range(site.at([2, 3, 4, 4, 5, 5])).map((index) => {
      const own = range(Math.min(rooms.length, site.at([1, 1, 1, 2, 3, 3]))).map(
        (next) => rooms[(index + next) % rooms.length] as Room,
      );
      return { creatures: site.deal(kinds, "creatures"), rooms: own };
    });
    const answer = asks.map(({ creatures, rooms: own }) =>
      String(sum(own.map((room) => flockIn(site, room, creatures))) % 10),
    );
    const named = asks.map(({ creatures, rooms: own }) => ({
      creatures,
      rooms: own.map(({ name }) => name),
    }));
    return {
      puzzle: keypad(DIGITS, { type: "flocks", asks: named }, answer),
      shownIn: [...new Set(named.flatMap((ask) => ask.rooms))],
    };
  },
};

export const swaps: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const keys = dice.some(site.setting.signs, site.at([3, 5, 6, 6, 7, 7]));
    const people = keys.map(() => capitalised(dice.word()));
    const rooms = sourcesAmong(site, passedRooms(site, frame), 8);
    const holds = new Map(dice.some(keys).map((sign, at) => [people[at] as string, sign]));
    rooms[0]?.glimpses.push({
      kind: "holdings",
      holders: [...holds].map(([person, sign]) => ({ person, sign })),
    });
    const count = site.at([2, 3, 5, 7, 10, 12]);
    const pairs = people.flatMap((a, at) => people.slice(0, at).map((b) => [a, b] as const));
    const heard = range(count).map((day): FactOf<"swap"> => {
      const [a, b] = dice.deal(pairs);
      const [first, second] = [holds.get(a) as string, holds.get(b) as string];
      holds.set(a, second).set(b, first);
      return { kind: "swap", day: day + 1, people: [a, b] };
    });
    for (const swap of dice.some(heard)) dice.deal(rooms).glimpses.push(swap);
    const asked = dice.some(people, site.at([2, 4, 4, 5, 5, 5]));
    const puzzle = keypad(
      keys,
      { type: "swaps", people: asked, swaps: count },
      asked.map((person) => holds.get(person) as string),
    );
    return { puzzle, shownIn: rooms.slice(0, 1).map(({ name }) => name) };
  },
};
