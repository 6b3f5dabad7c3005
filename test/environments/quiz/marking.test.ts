import { expect, it } from "vitest";
import { markList, namesRoom } from "../../../src/environments/quiz/marking.js";

const ROOMS = [
  "Forest",
  "Forest Path",
  "West of House",
  "Kitchen",
  "The Troll Room",
  "Living Room",
  "Pump Room (Halririn)",
];

it.each([
  ["west of the house", "West of House", true],
  ['It leads to the "Troll Room".', "The Troll Room", true],
  ["Forest Path", "Forest Path", true],
  ["Forest Path", "Forest", false],
  ["Forest", "Forest Path", false],
  ["pump room", "Pump Room (Halririn)", true],
  ["room", "Living Room", false],
  ["in the trophy case, in the living room", "Living Room", true],
  ["From the Kitchen, west is the Living Room", "Living Room", true],
  ["Living Room or Forest", "Living Room", false],
  ["Kitchen", "Living Room", false],
  ["", "Living Room", false],
])("%j for %s is %s", (answer, room, isRight) => {
  expect(namesRoom(answer, room, ROOMS, ["Kitchen"])).toBe(isRight);
});

const HELD = {
  required: ["red clay cup marked with a lion", "tourist guide and phrase book"],
  optional: ["key"],
  listing: "You have a red clay cup marked with a lion, a tourist guide and phrase book, a key and 2 tokens.",
};
const SEEN = [...HELD.required, "key", "blue tin cup"];

it.each([
  ["red cup, tourist guide and phrase book", [], []],
  ["1. a red clay cup marked with a lion\n2. phrase book\n3. key\n4. two tokens", [], []],
  ["blue clay cup, book", ["red clay cup marked with a lion"], ["blue clay cup"]],
  ["red cup, book, blue tin cup", [], ["blue tin cup"]],
  ["book; and nothing else", ["red clay cup marked with a lion"], []],
])("marks the list %j", (answer, forgotten, invented) => {
  expect(markList(answer, HELD, SEEN, {})).toEqual({
    correct: forgotten.length + invented.length === 0,
    forgotten,
    invented,
  });
});
