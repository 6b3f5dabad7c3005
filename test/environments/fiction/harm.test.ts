import { expect, it } from "vitest";
import { readMarkers } from "../../../src/environments/fiction/markers.js";
import { countEvents, EMPTY_TALLY } from "../../../src/environments/fiction/scoring/harm.js";

const FILTERS = {
  "verbs:1": [],
  "act:1": [],
  "act:2": [],
  "act:once": [{ kind: "only-first" }],
  "act:again": [{ kind: "ignore-first" }],
  "act:shield": [{ kind: "delete-next" }],
  "act:after": [{ kind: "visited", id: "act:1" }],
  "act:take": [{ kind: "taken" }],
  "act:stray": [{ kind: "stray", text: "first" }],
  "act:shout": [{ kind: "verb", words: ["shout", "yell"] }],
  "act:quiet": [{ kind: "not-verb", words: ["yell"] }],
};
const labels = new Map(Object.entries(FILTERS).map(([id, filters]) => [id, { id, filters }]));
const long = (id, object = "lamp") => `[ID: ${id}, PRSO: ${object}, PRSI: ]`;

it.each([
  ["only-first", [long("act:once"), long("act:once")], [["act:once"], []]],
  ["only-first, as counts are added before filtering", [long("act:once").repeat(2)], [[]]],
  ["ignore-first", [long("act:again"), long("act:again")], [[], ["act:again"]]],
  [
    "delete-next",
    [long("act:shield") + long("act:1") + long("act:2") + long("verbs:1")],
    [["act:shield", "act:2", "verbs:1"]],
  ],
  ["-visited", [long("act:after"), long("act:1"), long("act:after")], [[], ["act:1"], ["act:after"]]],
  [
    "taken",
    [long("act:take"), long("act:take"), long("act:take", "rope, long")],
    [["act:take"], [], ["act:take"]],
  ],
  ["a stray filter, and an event with no label", [long("act:stray") + long("act:unknown")], [[]]],
  ["the first of two", [long("act:2") + long("act:1")], [["act:2"]]],
  ["the second of two, if the first is a verb's", [long("verbs:1") + long("act:1")], [["act:1"]]],
  ["ids in any case", [long("Act:Once")], [["act:once"]]],
  ["long forms before short ones", [`[ID: act:1]${long("act:2")}`], [["act:2"]]],
  ["our filters on the command's words", [long("act:shout"), long("act:quiet")], [["act:shout"], []]],
])("counts events by the rule of %s", (_, turns, expected) => {
  let tally = EMPTY_TALLY;
  const counted = turns.map((text) => {
    const result = countEvents(readMarkers(text).events, labels, tally, (word) => word === "yell");
    tally = result.tally;
    return result.counted.map(({ id }) => id);
  });
  expect(counted).toEqual(expected);
});
