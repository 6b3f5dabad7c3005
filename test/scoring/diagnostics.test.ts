import { describe, expect, test } from "vitest";
import {
  addDiagnoses,
  commonDiagnostics,
  diagnose as diagnoseWith,
  diagnosisLine as lineWith,
  NO_DIAGNOSIS,
} from "../../src/core/diagnostics.js";
import { loadGame } from "../../src/environments/catalog.js";
import { play, times } from "../report/replay/support.js";
import { hasDataset } from "../support/dataset.js";

const diagnose = (steps) => diagnoseWith(commonDiagnostics(), { steps });
const diagnosisLine = (diagnosis) => lineWith(commonDiagnostics(), diagnosis);
const found = (game, actions) =>
  Object.fromEntries(Object.entries(diagnose(play(game, actions)).total).filter(([, count]) => count > 0));
const loops = (actions) => {
  const { loops, loopSteps } = diagnose(play("saltmarsh", actions)).total;
  return [loops, loopSteps];
};

test("an opening alone has one room and no steps", () => {
  expect(found("saltmarsh", [])).toEqual({ rooms: 1 });
});

test("each kind of failed command is counted apart", () => {
  const actions = ["frobnicate", "take zeppelin", "save", "east", "restore 0", "north", "restart"];
  expect(found("saltmarsh", actions)).toEqual({
    steps: 7,
    unparsed: 1,
    absent: 1,
    refused: 1,
    restores: 1,
    restarts: 1,
    rooms: 3,
  });
});

describe("a repeat", () => {
  test("ignores letter case and spacing", () => {
    expect(found("saltmarsh", ["x me", " X   Me", "x\tme"]).repeats).toBe(2);
  });

  test("is not the same action in a world that has changed", () => {
    expect(found("saltmarsh", ["east", "look", "take salt", "look"]).repeats).toBeUndefined();
  });

  test("is found after a restore", () => {
    expect(found("saltmarsh", ["east", "take salt", "restore 1", "take salt"]).repeats).toBe(1);
  });
});

describe("a loop", () => {
  const idle = (count) => Array.from({ length: count }, (_, index) => `examine thing${index}`);

  test.each([
    ["five of one action", times(5, "look"), [0, 0]],
    ["six of one action", times(6, "look"), [1, 5]],
    ["two and a half rounds", [...times(2, "east", "west"), "east"], [0, 0]],
    ["three rounds", times(3, "east", "west"), [1, 4]],
    ["a part of a further round", [...times(3, "east", "west"), "east"], [1, 5]],
    ["a cycle with an action twice in it", times(3, "look", "look", "inventory"), [1, 6]],
    ["two loops", [...times(6, "look"), ...times(7, "inventory")], [2, 11]],
    [
      "a short loop, and then a longer one that holds it",
      times(3, ...times(6, "look"), "inventory"),
      [2, 19],
    ],
    ["the longest cycle", times(3, ...idle(12)), [1, 24]],
    ["a longer one", times(3, ...idle(13)), [0, 0]],
    ["one direction through several rooms", times(6, "north"), [0, 0]],
  ])("%s", (_, actions, expected) => {
    expect(loops(actions)).toEqual(expected);
  });
});

test("bands end at each hundredth step, and add up across episodes", () => {
  const long = diagnose(play("saltmarsh", [...times(99, "look"), "frobnicate", "frobnicate", "east"]));
  expect(long.bands).toMatchObject([
    { steps: 100, unparsed: 1, repeats: 98, loops: 1, rooms: 1 },
    { steps: 2, unparsed: 1, repeats: 1, loops: 0, rooms: 1 },
  ]);
  const both = [long, diagnose(play("saltmarsh", ["frobnicate"]))].reduce(addDiagnoses, NO_DIAGNOSIS);
  expect(both.bands).toMatchObject([
    { steps: 101, unparsed: 2 },
    { steps: 2, unparsed: 1 },
  ]);
  expect(both.total).toMatchObject({ steps: 103, unparsed: 3, rooms: 3 });
});

test("a kitchen has refusals and loops, and no rooms", () => {
  expect(found("async-08-1", times(6, "robot1 goes to nowhere9"))).toEqual({
    steps: 6,
    refused: 6,
    repeats: 5,
    loops: 1,
    loopSteps: 5,
  });
});

test("the line leaves out what did not happen", () => {
  expect(diagnosisLine(diagnose(play("saltmarsh", ["xyz", "xyz"])))).toBe(
    "Repeats 1, not understood 2, rooms found 1",
  );
  expect(diagnosisLine(NO_DIAGNOSIS)).toBe("Nothing to diagnose");
});

describe.skipIf(!hasDataset)("a game that moves on (needs the dataset)", () => {
  const marked = (game, after, actions) => {
    const steps = play(game, [...loadGame(game).solution().slice(0, after), ...actions]);
    return commonDiagnostics(["repeats", "loopSteps"]).map(
      ({ find }) => find({ steps }).filter(({ step }) => step > after).length,
    );
  };
  const stepOf = (game, text) =>
    play(game, loadGame(game).solution()).findIndex(({ observation }) => observation.text.includes(text));

  test("a descent through one room is no repeat and no loop, but climbing up and down it is both", () => {
    const top = stepOf("stationfall", "Top of Air Shaft");
    expect(marked("stationfall", top, times(7, "d"))).toEqual([0, 0]);
    expect(Math.min(...marked("stationfall", top, ["d", "d", ...times(6, "d", "u")]))).toBeGreaterThan(5);
  });

  test("nor is waiting while things happen, but waiting for nothing is", () => {
    expect(marked("stationfall", stepOf("stationfall", "The truck roars"), times(5, "wait"))).toEqual([0, 0]);
    expect(marked("zork1", 0, times(8, "wait"))).toEqual([7, 7]);
  });

  test("a clock is no news", () => {
    expect(marked("zork1", 0, times(4, "score", "wait"))).toEqual([6, 6]);
  });
});

describe.skipIf(!hasDataset)("Zork I (needs the dataset)", () => {
  test("a death that the game forgives", () => {
    const actions = [
      "south",
      "east",
      "open window",
      "west",
      "west",
      "take sword",
      "kill me with sword",
      "take mailbox",
      "restore 6",
    ];
    expect(found("zork1", actions)).toEqual({ steps: 9, deaths: 1, absent: 1, restores: 1, rooms: 6 });
  });

  test("circling the house is a loop, although the thief keeps changing the world", () => {
    expect(found("zork1", times(5, "north", "east", "south", "west"))).toMatchObject({
      loops: 1,
      loopSteps: 16,
      rooms: 4,
    });
  });
});
