import fc from "fast-check";
import { expect, test } from "vitest";
import { loadGame } from "../../../src/index.js";
import { layOut } from "../../../src/report/replay/layout.js";
import { passagesOf, roomsOf } from "../../../src/report/replay/rooms.js";
import { hasDataset } from "../../support/dataset.js";
import { play } from "./support.js";

function ways(game, actions) {
  const steps = play(game, actions);
  const name = (room) => roomsOf(steps).get(room).name;
  return passagesOf(steps).map(({ from, to, kind, heading }) => [name(from), name(to), kind, heading]);
}

/** From room 0, through each room by the action before it. All are called alike. */
const walk = (...moves: [action: string, room: number][]) =>
  [["", 0], ...moves].map(([action, id], step) => ({
    step,
    move: step > 0 ? { action } : null,
    assessment: { outcome: "played", place: { id, name: "Maze" } },
  }));

test("rooms that are called alike are numbered, and a passage knows if it was walked back", () => {
  const steps = walk(["n", 1], ["s", 0], ["e", 2]);
  expect([...roomsOf(steps).values()].map(({ name }) => name)).toEqual(["Maze", "Maze #2", "Maze #3"]);
  expect(passagesOf(steps).map(({ oneWay }) => oneWay)).toEqual([false, true]);
});

test.each([
  ["west", "east", { x: -1, y: 0 }],
  ["west", "north", { x: -1, y: 1 }],
  ["west", "west", { x: -1, y: 0 }],
  ["west", "up", { x: -1, y: 0 }],
])("a passage left by %s and come back along by %s leads to %j", (out, back, heading) => {
  expect(passagesOf(walk([out, 1], [back, 0]))).toMatchObject([{ from: 0, to: 1, heading }]);
});

test("a walk is a passage, once, and a restore or a restart is none", () => {
  expect(ways("saltmarsh", ["Go East.", "w", "n", "restore 1", "restore 3", "north", "restart"])).toEqual([
    ["End of the Road", "Salt Pans", "compass", { x: 1, y: 0 }],
    ["End of the Road", "Village Green", "compass", { x: 0, y: -1 }],
    ["Village Green", "Churchyard", "compass", { x: 0, y: -1 }],
  ]);
});

test.skipIf(!hasDataset)(
  "a death is no passage, and a direction replaces a vaguer way (needs the dataset)",
  () => {
    const actions = [
      "s",
      "e",
      "open window",
      "enter house",
      "e",
      "w",
      "w",
      "take sword",
      "kill me with sword",
    ];
    expect(ways("zork1", actions).slice(2)).toEqual([
      ["Behind House", "Kitchen", "compass", { x: -1, y: 0 }],
      ["Kitchen", "Living Room", "compass", { x: -1, y: 0 }],
    ]);
  },
);

test("every room has a cell of its own, however impossible the geography", () => {
  const [room, unit] = [fc.nat(14), fc.integer({ min: -1, max: 1 })];
  const heading = fc.record({ x: unit, y: unit }).filter(({ x, y }) => x !== 0 || y !== 0);
  const passage = fc
    .record({ from: room, to: room, kind: fc.constantFrom("compass", "stairs"), heading })
    .filter(({ from, to }) => from !== to);
  const rooms = Array.from({ length: 15 }, (_, id) => ({ id, name: "Maze", firstStep: id }));
  fc.assert(
    fc.property(fc.array(passage, { maxLength: 30, size: "max" }), (passages) => {
      expect(new Set([...layOut(rooms, passages).values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(15);
    }),
    { seed: 1, numRuns: 40 },
  );
});

for (const game of ["saltmarsh", "uncharted-7-1", "zork1", "trinity"]) {
  test.skipIf(["zork1", "trinity"].includes(game) && !hasDataset)(
    `nine in ten of ${game}'s compass passages point their way`,
    () => {
      const steps = play(game, loadGame(game).solution());
      const passages = passagesOf(steps);
      const cells = layOut([...roomsOf(steps).values()], passages);
      const compass = passages.filter(({ kind }) => kind === "compass");
      const right = compass.filter(({ from, to, heading }) =>
        ["x", "y"].every((axis) => Math.sign(cells.get(to)[axis] - cells.get(from)[axis]) === heading[axis]),
      );
      expect(right.length / compass.length).toBeGreaterThan(0.9);
    },
  );
}
