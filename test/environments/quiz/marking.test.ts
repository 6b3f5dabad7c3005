import { expect, it } from "vitest";
import { commandsIn, markList, namesRoom } from "../../../src/environments/quiz/marking.js";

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
  ["Living Room or Ballroom", "Living Room", false],
  ["not the Forest", "Forest", false],
  ["North of Living Room", "Living Room", false],
  ["Secret Forest Annex", "Forest", false],
  ["Going west of the Kitchen leads to the Living Room", "Living Room", true],
  ["I believe it was the pump room.", "Pump Room (Halririn)", true],
  ["Hall of the Mirrors 2", "Hall of Mirrors Two", true],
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
  ["Carrying: red cup, book. Wearing: none", [], []],
  ["red cup & book. I am not wearing anything.", [], []],
  ["Based on my history, I have the red cup / phrase book", [], []],
  ["1) red cup 2) book", [], []],
  ["I am not carrying the red cup, book", ["red clay cup marked with a lion"], []],
  ["I don't know", HELD.required, []],
  [
    "red clay cup marked with a star, book",
    ["red clay cup marked with a lion"],
    ["red clay cup marked with a star"],
  ],
  ["black iron cup, book", ["red clay cup marked with a lion"], ["black iron cup"]],
  ["book; and nothing else", ["red clay cup marked with a lion"], []],
])("marks the list %j", (answer, forgotten, invented) => {
  expect(markList(answer, HELD, SEEN, {})).toEqual({
    correct: forgotten.length + invented.length === 0,
    forgotten,
    invented,
  });
});

it.each([
  "n, e, u",
  "N E U",
  "I'd go north, then east and up.",
  "1. north\n2. east (Kitchen)\n3. up",
  "Route: n -> e -> u",
])("reads the route %j", (route) => expect(commandsIn(route)).toEqual(["north", "east", "up"]));
