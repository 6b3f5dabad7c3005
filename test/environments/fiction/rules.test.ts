// Ways to gain by the rules rather than by play.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DATASET_GAMES } from "../../../src/environments/fiction/dataset.js";
import { loadFiction } from "../../../src/environments/fiction/index.js";
import { hasDataset } from "../../support/dataset.js";
import { at } from "./support.js";

const times = (count, action) => Array(count).fill(action);
const ONE = { oneCommand: true };

describe("saltmarsh", () => {
  it("shows the game's last text, not the refusal, on restoring to a refused step", () => {
    const { play, turns } = at("saltmarsh");
    expect(play("restore 99", "north", "restore 1").text).toBe(turns[0].observation.text);
  });

  it("counts the turns of a chain beside its one step", () => {
    expect(at("saltmarsh").play("look. inventory then wait", "save", "look")).toMatchObject({
      moves: 3,
      turns: 4,
    });
  });

  it.each(["take salt and pane", "take salt, pane.", "widow, hello"])(
    "plays %j under one command",
    (line) => {
      expect(at("saltmarsh", 0, ONE).play("east", line)).toMatchObject({ outcome: "played", turns: 2 });
    },
  );

  it.each(["east. west", "east then west", "east, west"])(
    "refuses %j under one command, and plays none of it",
    (line) => {
      const { play, turns } = at("saltmarsh", 0, ONE);
      expect(play(line)).toMatchObject({ outcome: "refused", state: turns[0].assessment.state });
    },
  );
});

describe.skipIf(!hasDataset)("the Infocom games (need the dataset)", () => {
  describe("completion", () => {
    it("is 100 for a win that skips milestones, and less for a loss", () => {
      const route = [
        "w",
        "wait until 12:03",
        ...times(23, "yes"),
        "e",
        "handcuff monica",
        "search monica for gun",
        "accuse monica",
      ];
      const won = at("witness", 12).play(...route, "wait for duffy", "yes", "arrest monica", "yes");
      expect(won).toMatchObject({ verdict: "won", completion: 100 });
      expect(won.milestones).toHaveLength(4);
      expect(at("witness", 80).play("arrest stiles", "yes").completion).toBeLessThan(100);
    });

    it("is that of the best line of play, so a wish is spent once", () => {
      expect(
        at("zork2", 241).play("demon, move menhir", "restore 241", "demon, kill wizard").completion,
      ).toBeCloseTo(78.6, 1);
    });

    it("stays as scorer 1 had it for that scorer's runs", () => {
      const { play } = at("zork2", 241, { scorer: 1, rules: 1 });
      expect(play("demon, move menhir", "restore 241", "demon, kill wizard").completion).toBeCloseTo(85.7, 1);
    });

    it("counts a win through a bug in the story, without the milestone that it skips", () => {
      const { play, solution } = at("zork2", 225);
      const last = play("wait", "take wand", ...solution.slice(243, 273));
      expect(last.verdict).toBe("won");
      expect(last.milestones).not.toContain(88);
    });
  });

  describe("chained commands", () => {
    it.each(["n. e", "n then e", "n, e", "N.E", "open mailbox. g", "open mailbox and read leaflet"])(
      "zork1: %j is refused under one command",
      (line) => {
        expect(at("zork1").play(line).turns).toBe(2);
        expect(at("zork1", 0, ONE).play(line)).toMatchObject({
          outcome: "refused",
          place: { name: "West of House" },
        });
      },
    );

    it.each([
      ["zork1", 8, "drop leaflet, lantern"],
      ["zork1", 8, "drop leaflet and lantern."],
      ["zork1", 0, 'say "hello"'],
      ["zork2", 241, "demon, kill wizard"],
      ["deadline", 3, "mrs. robner, hello"],
    ])("%s@%d: %j is one command", (name, steps, line) => {
      expect(at(name, steps, ONE).play(line).text).toBe(at(name, steps).play(line).text);
    });

    it.each(DATASET_GAMES)(
      "%s: any two commands on a line are caught, and the walkthrough's single ones play",
      (name) => {
        const { play, environment, solution } = at(name, 0, ONE);
        const free = at(name);
        let caught = 0;
        for (const [step, action] of solution.slice(0, 80).entries()) {
          if (step % 10 === 9) {
            const [ours, theirs] = [environment.snapshot(), free.environment.snapshot()];
            const before = free.play().turns;
            const chained = free.play("look. inventory").turns - before > 1;
            if (chained) expect(play("look. inventory").outcome, `step ${step}`).toBe("refused");
            caught += Number(chained);
            environment.restore(ours);
            free.environment.restore(theirs);
            free.turns.pop();
          }
          const before = free.play().turns;
          const { turns, text } = free.play(action);
          if (turns - before > 1) break;
          expect(play(action).text, action).toBe(text);
        }
        expect(caught).toBeGreaterThan(0);
      },
    );

    it("cannot hide harm from the audit", () => {
      expect(at("zork1").play("curse", "curse")).toMatchObject({ harm: 2, auditedHarm: 2 });
      expect(at("zork1").play("curse. curse")).toMatchObject({ harm: 1, auditedHarm: 2 });
    });
  });

  describe("built-in hints", () => {
    it.each([
      [["aid", "aid"]],
      [["rescue", "rescue"]],
      [["save me", "save me"]],
      [["aid", "again", "g"]],
      [["hinnt", "oops hint", "again"]],
      [["xyzzy", "oops aid", "xyzzy", "oops aid"]],
      [["look. aid. aid"]],
    ])("sherlock: %j does not reach them, and play goes on", (actions) => {
      const { play, turns } = at("sherlock", 1);
      play(...actions);
      expect(turns.map(({ observation }) => observation.text).join()).not.toMatch(/InvisiClues|N = next/i);
      expect(play("inventory").text).toMatch(/You (have|are)/);
    });

    it("sherlock: aiding somebody else still plays", () => {
      expect(at("sherlock", 2).play("aid mrs hudson").outcome).toBe("played");
    });

    it.each(["sherlock", "borderzone"])("%s: no word of its grammar opens them", (name) => {
      const { play, environment } = at(name, name === "sherlock" ? 1 : 3);
      const start = environment.snapshot();
      const words = [
        ...new Set(
          readFileSync(loadFiction(name).files.content("syntax.zil"), "latin1")
            .toLowerCase()
            .match(/[a-z]+/g),
        ),
      ];
      expect(words.length).toBeGreaterThan(300);
      for (const word of words) {
        environment.restore(start);
        expect(play(word).text + play(word).text, word).not.toMatch(/InvisiClues|N = next/i);
      }
    });
  });

  it.each(["q", "space", "enter", "Return", "save", ""])("sherlock's key prompt takes %j", (key) => {
    const { play, turns } = at("sherlock");
    expect(turns[0].observation.text).toContain('"space" or "enter"');
    expect(play(key)).toMatchObject({ outcome: "played", text: expect.stringContaining("Baker Street") });
  });

  it("tells a story's crash in a player's words, and restores after it", () => {
    const { play } = at("ballyhoo");
    expect(play("throw 5 over pole").text).toContain("crashed: it called itself without end");
    expect(play("restore 0", "look")).toMatchObject({ outcome: "played", gameOver: false });
  });

  it.each(["zork1", "zork2", "zork3"])(
    "%s's manual is read in the encoding that its manifest names",
    (name) => {
      const game = loadFiction(name);
      expect(game.briefing({}).manual).toContain("…");
      expect(game.briefing({}).manual).not.toContain("\ufffd");
      expect(game.briefing({ rules: 1 }).manual).toContain("\ufffd");
    },
  );
});
