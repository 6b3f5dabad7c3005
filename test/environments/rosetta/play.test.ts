import { describe, expect, it } from "vitest";
import { explorerAgent, openWorld, play, worldsOf } from "../../../scripts/bench/rosetta-proofs.js";
import { commentary } from "../../../src/environments/rosetta/commentary.js";
import { carried } from "../../../src/environments/rosetta/situation.js";

const room = (name, part, landmark, exits, things = [], plaques = []) => ({
  ...{ name, part, colour: "grey", landmark, things, plaques },
  exits: Object.entries(exits).map(([way, to]) => ({ way, to })),
});
const RED_HERE = { trait: "red", place: "here" };
const CUP_BY_ANVIL = { trait: "cup", place: "by", landmark: "anvil" };

/** Three rooms in a row from west to east, with a door to the north of the last, and a room beyond it. */
const WORLD = {
  ...{
    generator: 1,
    level: 1,
    title: "Test",
    region: "Ward",
    premise: "Begin.",
    arrivals: [],
    ending: "End.",
    order: 0,
  },
  rooms: [
    room(
      "Hall",
      1,
      "anvil",
      { east: "Yard" },
      ["red tin cup", "blue oak box", "blue clay jug", "green iron key"],
      [{ words: ["ruz", "hek"], clause: RED_HERE, teaches: [] }],
    ),
    room("Yard", 1, "font", { east: "Gate", west: "Hall" }, ["black oak drum"]),
    room("Gate", 1, "press", { north: "Cell", west: "Yard" }),
    room("Cell", 2, "clock", { south: "Gate" }),
  ],
  scrap: {
    sentence: [
      ["ruz", "hek"],
      ["kup", "biz", "anz"],
    ],
    clauses: [RED_HERE, CUP_BY_ANVIL],
  },
  doors: [
    { room: "Gate", way: "north", sentence: [["ruz", "hek"]], clauses: [RED_HERE] },
    { room: "Cell", way: "east", sentence: [["kup", "biz", "anz"]], clauses: [CUP_BY_ANVIL] },
  ],
  mover: { trait: "black", to: "west", noise: "Something scurries." },
};
const TO_THE_DOOR = ["take cup", "e", "e"];
const FIRST_DOOR = [...TO_THE_DOOR, "drop cup", "open door"];

function played(...commands) {
  const environment = openWorld(WORLD);
  const turns = [environment.opening, ...commands.map((command) => environment.step(command))];
  const { observation, assessment } = turns.at(-1);
  return { ...observation, ...assessment, state: environment.latest.state, turns, environment };
}

describe("the parser", () => {
  it.each([
    ["take cup", ["red tin cup"]],
    ["Pick up the RED cup.", ["red tin cup"]],
    ["get cup, key", ["red tin cup", "green iron key"]],
    ["take the cup and the oak box from the anvil", ["red tin cup", "blue oak box"]],
    ["take all blue things", ["blue oak box", "blue clay jug"]],
    ["take everything except the jug", ["red tin cup", "blue oak box", "green iron key"]],
  ])("reads %s", (line, things) => expect(carried(played(line).state)).toEqual(things));

  it.each(["e e", "east, east", "go east twice", "2 east", "E, then E"])("walks %s", (line) =>
    expect(played("e", "w", line).place.name).toBe("Gate"),
  );

  it.each([
    ["take all", "refused", "only 3 things"],
    ["take blue", "refused", "Which do you mean"],
    ["take cup and sword", "absent", "No such thing"],
    ["take anvil", "refused", "fixed in place"],
    ["take cup and go east", "refused", "one command at a time"],
    ["drop cup", "refused", "already lying here"],
    ["open door", "absent", "no shut door"],
    ["xyzzy", "unparsed", "not a command"],
    ["", "unparsed", "not a command"],
    ["take __proto__", "absent", "No such thing"],
    ["n ".repeat(200), "unparsed", "200 characters"],
  ])("changes nothing for %s", (line, outcome, text) => {
    const turn = played(line);
    expect(turn).toMatchObject({ outcome, text: expect.stringContaining(text) });
    expect([turn.state.at, turn.state.hands]).toEqual(["Hall", []]);
  });
});

it("tells of a plaque that changes, and leaves out what the player has read", () => {
  expect(played("take cup").text).toContain('The plaque "ruz hek" goes dark.');
  expect(played("take key").text).not.toContain("plaque");
  expect(played().text).toContain("translation");
  expect(played("e", "w").text).not.toContain("translation");
});

it("stops a route at a new room, a wall, a shut door and a room whose things have moved", () => {
  const stop = (...commands) => [
    played(...commands).place.name,
    played(...commands)
      .text.split("\n")
      .at(-1),
  ];
  expect(stop("e e")).toEqual(["Yard", "You stop, because this place is new to you."]);
  expect(stop("e", "w n")).toEqual(["Hall", "There is no way north from here."]);
  expect(stop(...TO_THE_DOOR, "w e n")).toEqual(["Gate", "The door to the north is shut."]);
  expect(stop(...FIRST_DOOR, "w w")).toEqual(["Yard", "You stop, because things here have been moved."]);
});

it("moves things by one rule when a door opens", () => {
  const { text, state } = played(...FIRST_DOOR);
  expect(text).toContain("Something scurries.");
  expect(state.floors.get("Hall")).toContain("black oak drum");
});

it("rests a door for longer after each refusal, even across a restore or a restart", () => {
  const refused = [...TO_THE_DOOR, "open door"];
  expect(played(...refused).text).toContain("next 5 steps");
  expect(played(...refused, "restore 3", "drop cup", "open door")).toMatchObject({
    outcome: "refused",
    score: 0,
  });
  expect(played(...refused, "restart", ...TO_THE_DOOR, "wait", "open door")).toMatchObject({
    text: expect.stringContaining("next 10 steps"),
    figures: { refusals: 2 },
  });
  expect(played(...refused, "drop cup", "z", "z", "z", "z", "open door").score).toBe(1);
});

it("keeps completion across a restore, and ends with the last door", () => {
  expect(played(...FIRST_DOOR, "restore 0")).toMatchObject({ score: 0, figures: { completion: 50 } });
  const won = played(...FIRST_DOOR, "take cup", "w", "w", "drop cup", "e e n", "open door");
  expect(won).toMatchObject({ text: "End.", gameOver: true, verdict: "won", figures: { completion: 100 } });
  expect(won.environment.measure().figures).toEqual({ stepsOverPar: 11 / 20, doorStepsFrom0: 5.5 });
});

describe("the commentary", () => {
  const said = (world, turns, kind) =>
    commentary(world, turns)
      .filter((remark) => remark.kind === kind)
      .map(({ step, label, description }) => `${step} ${label} ${description}`);

  it("translates each inscription where it is shown", () => {
    expect(said(WORLD, played(...TO_THE_DOOR).turns, "translation")).toEqual(
      [0, 1, 3].map((step) => `${step} "ruz hek" means: a red thing lies here.`),
    );
  });

  it("marks a word when the evidence settles it, and not before", () => {
    const [world] = worldsOf(4, 2, 1);
    const { actions } = play(world, explorerAgent());
    const settled = (commands) => {
      const environment = openWorld(world);
      return said(world, [environment.opening, ...commands.map((each) => environment.step(each))], "insight");
    };
    const whole = settled(actions);
    const doorWords = new Set(world.doors.flatMap(({ sentence }) => sentence.flat()));
    expect(whole.length).toBeGreaterThan(0.7 * doorWords.size);
    expect(settled(actions.slice(0, 40))).toEqual(whole.filter((line) => Number.parseInt(line, 10) <= 40));
    expect(settled(actions.map(() => "wait"))).toEqual(settled([]));

    const again = settled([...actions.slice(0, 30), "restore 10", "restart", ...actions]);
    const words = (lines) => lines.map((line) => line.replace(/^\d+/, "")).sort();
    expect(words(again)).toEqual(expect.arrayContaining(words(whole)));
  });
});
