import {
  type Chores,
  canWorkAt,
  dishBegunBy,
  type Ingredient,
  type Pot,
  type Station,
  type Thing,
} from "./sketch.js";

/** Take, go, put. */
export const CARRY = 3;
/** A carry, plus the empty-handed walk to its start. */
export const FETCH = CARRY + 1;

export function hasSoup({ toFill, inside }: Pot): boolean {
  return toFill.length > 0 || inside.some((soup) => soup);
}

/** A single robot must put a thing down and fetch it again. With two, one can step aside holding it. */
export function detour(solo: boolean): number {
  return solo ? FETCH : 1;
}

/** A carry to each piece of equipment, the commands there, and a carry to the dish. */
export function journey({ work, cutsLeft, started }: Ingredient, solo: boolean): number {
  let moves = CARRY + cutsLeft;
  for (const equipment of work) {
    moves += CARRY;
    // A lone robot that starts a timer must then wait, or leave and walk back.
    if (equipment !== "board" && !started.includes(equipment)) moves += solo ? 2 : 1;
  }
  return moves;
}

function mustLeave(thing: Thing, station: Station): boolean {
  if (thing.type === "bowl") return thing.soup !== null && thing.soup.table !== station.kind;
  return thing.type === "ingredient" || (thing.type === "pot" && hasSoup(thing));
}

function countKept(station: Station): number {
  const { dish, things } = station;
  let below = 0;
  const first = things.findIndex((thing, level) => {
    if (!dish) return mustLeave(thing, station);
    if (dish.top !== undefined && below & (1 << dish.top)) return true;
    if (thing.type !== "ingredient") return level < dish.chain.length;
    const { role, work } = thing;
    const inPlace = level >= dish.chain.length || dish.chain[level] === role.index;
    const fits = role.dish === dish && work.length === 0 && inPlace && (role.after & ~below) === 0;
    below |= role.bit;
    return !fits;
  });
  return first < 0 ? things.length : first;
}

export function choresAt(station: Station, solo: boolean): Chores {
  const kept = countKept(station);
  const wants = { board: 0, stove: 0, fryer: 0, sink: 0 };
  const chores: Chores = {
    kept,
    moves: 0,
    obstacles: 0,
    settled: 0,
    unsettled: 0,
    awaited: 0,
    wants,
    pot: null,
  };
  station.things.forEach((thing, level) => {
    if (level < kept) {
      if (thing.type === "ingredient") chores.settled |= thing.role.bit;
    } else if (thing.type === "ingredient") {
      const { role, work } = thing;
      const inPlace = level === 0 && canWorkAt(thing, station);
      chores.moves += 1 + journey(thing, solo) - (inPlace ? CARRY : 0);
      // A base that could start its dish here only needs lifting and putting back.
      if (level === 0 && dishBegunBy(thing, station)) chores.moves--;
      for (const each of work) if (!inPlace || each !== station.equipment) wants[each] |= role.bit;
      if (work.length === 0) {
        const blocksItsOwnDish = role.dish === station.dish || (role.after & chores.unsettled) !== 0;
        if (blocksItsOwnDish) chores.moves += detour(solo);
        else chores.awaited |= role.after;
      }
      chores.unsettled |= role.bit;
    } else if (thing.type === "pot" && hasSoup(thing)) {
      chores.pot = thing;
    } else if (level === kept && chores.settled === station.dish?.roles) {
      // Uncovering a finished dish may be the plan's last act: a walk and a take.
      chores.moves += 2;
    } else {
      chores.moves += FETCH;
      if (!mustLeave(thing, station)) chores.obstacles++;
    }
  });
  return chores;
}
