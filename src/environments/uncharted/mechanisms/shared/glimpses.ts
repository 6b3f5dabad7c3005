// Chooses the rooms in which something is shown once, in passing, to be asked about much later.
import type { LockDraft, RegionBuilder } from "../../generate/region-builder.js";
import type { Lock, Room } from "../../world.js";

function roomsOnWayTo(builder: RegionBuilder, ends: readonly Pick<Lock, "room">[]): Room[] {
  const passed = new Set(ends.flatMap(({ room }) => builder.plot(room).path));
  return [...passed].map((room) => builder.room(room));
}

/** Picks rooms that every player passes through before it can open the lock. The earliest of them comes first. */
export function sourceRooms(builder: RegionBuilder, draft: LockDraft, count: number): Room[] {
  const { dice, earlier, region } = builder;
  // The reach is drawn on a logarithmic scale, so that every scale of distance is met.
  const reach = 2 ** dice.below(32 - Math.clz32(earlier.length));
  const far = earlier.at(-Math.min(earlier.length, reach + dice.below(reach)));
  const holder = region.locks.filter((_, lock) => lock === draft.partHolder);
  const passed = [
    ...(far ? roomsOnWayTo(far, far.region.locks) : []),
    ...roomsOnWayTo(builder, [...holder, draft]),
  ];
  return [...passed.slice(0, 1), ...dice.some(passed.slice(1), count - 1)];
}

export const decoyRooms = (builder: RegionBuilder, count: number): Room[] =>
  builder.dice.some(builder.rooms, count).map((room) => builder.room(room));
