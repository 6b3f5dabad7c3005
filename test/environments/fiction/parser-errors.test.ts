import { describe, expect, test } from "vitest";
import { DEFAULT_SUITE } from "../../../src/environments/catalog.js";
import { outcomeOf } from "../../../src/environments/fiction/parser-errors.js";
import { loadGame, suiteGames } from "../../../src/index.js";
import { hasDataset } from "../../support/dataset.js";

test.each([
  ["What do you want to take?", "played"],
  ["You don't have that!", "played"],
  ["You can't see anything in here.", "played"],
  ["The boy isn't here yet. Keep waiting?", "played"],
  ['The clerk says, "I beg your pardon?"', "played"],
  ["Hall\nYou can't see any exit here.", "played"],
  ["(the lamp)\nYou can't see any such thing.", "absent"],
  ["Mr. Smith isn't here!", "absent"],
  ["You can't see any Mr. Smith here!", "absent"],
])("%j is %s", (reply, outcome) => {
  expect(outcomeOf(reply)).toBe(outcome);
});

/** For each game, a thing that it knows and that is out of sight at step 25, and its walkthrough's own slips. */
const GAMES: Record<string, [thing: string, slips?: string[]]> = {
  ballyhoo: ["chelsea"],
  borderzone: ["card"],
  cutthroats: ["line"],
  deadline: ["ground"],
  enchanter: ["dagger"],
  hitchhiker: ["chisel"],
  hollywoodhijinx: ["note"],
  infidel: ["quartz"],
  lurkinghorror: ["line"],
  moonmist: ["mustache"],
  planetfall: ["mask"],
  plunderedhearts: ["pistol"],
  seastalker: ["claws"],
  sherlock: ["paddle"],
  sorcerer: ["suit"],
  spellbreaker: ["sack", ["learn girgol"]],
  starcross: ["clear"],
  stationfall: ["grate"],
  suspect: ["documents"],
  trinity: ["enclosure", ["eexamine pigeons", "look in cauldron"]],
  wishbringer: ["sculpture"],
  witness: ["door", ["ASK PHONG ABOUT BOOTS"]],
  zork1: [
    "bauble",
    [
      "get torch and diamond",
      "get air pump",
      "get inside boat",
      "inflate plastic with air pump",
      "dig with shovel",
      '"Odysseus"',
      "give egg to theif",
    ],
  ],
  zork2: ["collar"],
  zork3: ["book", ["surface", "turn dial on gold machine to 776"]],
  saltmarsh: ["flannel"],
};

const UNPARSED = ["frobnicate", "take qwertyuiop", "", "take eat", "put me in me with me on me"];

test("every game is listed", () => {
  expect(Object.keys(GAMES).sort()).toEqual([...suiteGames(DEFAULT_SUITE), "saltmarsh"].sort());
});

describe.each(Object.entries(GAMES))("%s", (name, [thing, slips = []]) => {
  test.skipIf(name !== "saltmarsh" && !hasDataset)(
    "complaints are told from the story (needs the game)",
    () => {
      const game = loadGame(name);
      const environment = game.open({ seed: 1, autosave: true });
      const attempt = (action) => {
        const here = environment.snapshot();
        const { outcome } = environment.step(action).assessment;
        environment.restore(here);
        return outcome;
      };
      const flagged = game.solution().filter((action, index) => {
        if (index === 25) {
          // Inform says of any unknown noun that it cannot be seen.
          const commands = name === "saltmarsh" ? ["frobnicate", "", "put me in me with me on me"] : UNPARSED;
          expect(commands.filter((command) => attempt(command) !== "unparsed")).toEqual([]);
          expect(attempt(`take ${thing}`)).toBe("absent");
        }
        return ["unparsed", "absent"].includes(environment.step(action).assessment.outcome);
      });
      expect(flagged).toEqual(slips);
    },
  );
});
