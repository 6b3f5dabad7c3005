import { describe, expect, test } from "vitest";
import { InputError } from "../../../src/core/errors.js";
import { bundledDomain, bundledPath } from "../../../src/environments/kitchen/bundled.js";
import { kitchenGameFromFiles } from "../../../src/environments/kitchen/index.js";
import { problemOf } from "./small-kitchens.js";
import { BRIEFING, gameOf, PLAY, writeJson } from "./support.js";

const PROBLEM = problemOf(
  ["table bread", "table cheese", "sink pot"],
  ["item_on bread:1 table:2", "atop cheese:3 bread:1"],
);

/** A copy with the dotted field set to a value. */
function edited(original, field, value) {
  const copy = structuredClone(original);
  const keys = field.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  return copy;
}

describe("a malformed file is refused by name and field", () => {
  test.each([
    ["action_defs", undefined, "action_defs: this is missing"],
    ["skipped_tick", "no", "skipped_tick: Invalid input: expected boolean"],
    ["predicate_defs.1.name", "istable", 'predicate_defs.1.name: "istable" is defined twice'],
    ["predicate_defs.0.param_types", ["room"], 'predicate_defs.0.param_types: "room" is not in object_types'],
    [
      "predicate_defs.0.language_descriptors.0",
      "{1} is",
      "predicate_defs.0.language_descriptors.0: {1} is not a parameter",
    ],
    [
      "predicate_defs.0.language_descriptors.1",
      "It is",
      'predicate_defs.0.language_descriptors: "istable" has no argument "1"',
    ],
    ["action_defs.0.precons.1.predicate", "free", 'action_defs.0.precons.1: "free" is not in'],
    ["action_defs.0.precons.1.params", [], 'action_defs.0.precons.1: "vacant" takes 1 argument, not 0'],
    [
      "action_defs.0.precons.1.params",
      ["robot"],
      'action_defs.0.precons.1.params.0: "robot" is of type player',
    ],
    [
      "action_defs.0.language_description",
      "Go to {where}",
      "action_defs.0.language_description: {where} is not a parameter",
    ],
    ["action_defs.8.sfx.0.type", "deletion", "action_defs.8.sfx.0.type: Invalid option"],
    ["action_defs.8.sfx.0.param", "pan", 'action_defs.8.sfx.0.param: "pan" occurs in none'],
    ["action_defs.8.sfx.0.conditions", undefined, "action_defs.8.sfx.0.conditions: a conditional needs them"],
    [
      "action_defs.10.sfx.0.sfx.0.sfx.0.created_obj",
      undefined,
      "action_defs.10.sfx.0.sfx.0.sfx.0.created_obj: a creation",
    ],
  ])("domain: %s = %j", (field, value, message) => {
    const load = () => gameOf(PROBLEM, edited(bundledDomain().file, field, value));
    expect(load).toThrow(InputError);
    expect(load).toThrow(`domain.json: ${message}`);
  });

  test.each([
    ["players", [], "players: Too small"],
    ["stations.0.x", "0", "stations.0.x: Invalid input: expected number"],
    ["stations.2.x", 7, "stations.2.x: 7 is outside a width of 3"],
    ["stations.2.name", "oven", 'stations.2.name: "isoven" is not in'],
    ["stations.2.name", "cheese", 'stations.2.name: the domain defines "ischeese" for (item), not (station)'],
    ["stations.1.x", 0, "stations.1: table1 and table2 are on one cell"],
    ["items.1.y", 1, "items.1: cheese1 is on no station's or player's cell"],
    ["items.1.x", 0, "items.1.stack-level: bread1 has the same level on table1"],
    ["items.1.x", 2, "containers.0: cheese1 and pot1 are both on sink1"],
    ["items.0.predicates", ["isstale"], 'items.0.predicates.0: "isstale" is not in'],
    ["players.0.direction", [1, 0], "players.0.direction: robot1 faces no station"],
    ["goal.1.predicate", "under", 'goal.1: "under" is not in'],
    ["goal.1.ids", [3], "goal.1.ids: give one id for each of the 2 args"],
    ["goal.1.args.0", "ham", "goal.1.args.0: the kitchen has no ham"],
    ["goal.1.ids.1", 2, "goal.1.args.1: id 2 is table"],
  ])("problem: %s = %j", (field, value, message) => {
    const load = () => gameOf(edited(PROBLEM, field, value));
    expect(load).toThrow(InputError);
    expect(load).toThrow(`problem.json: ${message}`);
  });

  test("a file that is not JSON, or not there", () => {
    expect(() => gameOf("{ width: 3")).toThrow(/problem\.json: .*JSON/);
    expect(() => kitchenGameFromFiles("absent.json", "other.json")).toThrow("Cannot read absent.json");
  });

  test("an action with too many groundings is refused, not listed", () => {
    const precons = [..."abcdefgh"].map((name) => ({ predicate: "isstove", params: [name], is_true: false }));
    const domain = edited(bundledDomain().file, "action_defs.14.precons", precons);
    const game = gameOf(problemOf(Array(20).fill("table bread"), ["iscut bread:1"]), domain);
    expect(() => game.open(PLAY)).toThrow("domain.json: action_defs.14: matching it takes over");
  });
});

test("the pin follows the domain and the problem, but not how the file was saved", () => {
  const { story } = gameOf(PROBLEM).fingerprint({});
  const fromWindows = `\uFEFF${JSON.stringify(PROBLEM, null, "\t").replaceAll("\n", "\r\n")}`;
  expect(
    kitchenGameFromFiles(bundledPath("domain.json"), writeJson("p.json", fromWindows)).fingerprint({}).story,
  ).toBe(story);
  expect(gameOf(edited(PROBLEM, "players.0.x", 1)).fingerprint({}).story).not.toBe(story);
  expect(gameOf(PROBLEM, edited(bundledDomain().file, "skipped_tick", true)).fingerprint({}).story).not.toBe(
    story,
  );
});

test("a domain with other rules is not briefed with ours", () => {
  expect(gameOf(PROBLEM).briefing(BRIEFING).rules).toContain("Recipes");
  const { rules, reminder } = gameOf(PROBLEM, edited(bundledDomain().file, "action_defs.7.sfx", [])).briefing(
    BRIEFING,
  );
  expect(rules).toContain("- {robot} goes to {to}");
  expect(rules).not.toContain("Recipes");
  expect(reminder).toBeNull();
});

test("a meal on a container's cell starts inside it", () => {
  const { text } = gameOf({ ...PROBLEM, meals: [{ name: "water", x: 2, y: 0 }] }).open(PLAY).opening
    .observation;
  expect(text).toContain("Container pot1:\nKind: a soup pot\nIt sits on sink1\nIt is filled with water1\n\n");
});

test("a problem that cannot be solved can be played, and has no solution or limit", () => {
  const game = gameOf(problemOf(["table bread", "table"], ["item_on bread:1 table:2", "iscut bread:1"]));
  expect(game.open(PLAY).step("Wait").assessment.moves).toBe(1);
  expect(game.briefing(BRIEFING).moveLimit).toBeNull();
  expect(() => game.solution()).toThrow("problem.json: goal: no plan reaches it.");
});
