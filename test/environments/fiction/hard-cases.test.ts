import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadGame } from "../../../src/environments/catalog.js";
import { DATASET_GAMES } from "../../../src/environments/fiction/dataset.js";
import { loadFiction } from "../../../src/environments/fiction/index.js";
import { sourceSymbols } from "../../../src/environments/fiction/labelling/resolve.js";
import { hasDataset } from "../../support/dataset.js";
import { at } from "./support.js";

describe.skipIf(!hasDataset)("the Infocom games (need the dataset)", () => {
  it("zork1: a death that the player is revived from is no game over", () => {
    const turn = at("zork1").play("n", "e", "open window", "w", "w", "move rug", "open trap door", "d", "n");
    expect(turn).toMatchObject({
      text: expect.stringContaining("You have died"),
      gameOver: false,
      died: true,
    });
  });

  it.each([
    ["deadline", 79, "jump"],
    ["borderzone", 50, "wait"],
  ])("%s@%i: `%s` ends the game with no marker, and restore works", (name, steps, action) => {
    const { play, turns, solution } = at(name, steps);
    expect(play(action)).toMatchObject({
      gameOver: true,
      died: true,
      text: expect.stringContaining('"restore N"'),
    });
    expect(play("look")).toMatchObject({ gameOver: true, outcome: "refused", died: false });
    expect(play(`restore ${steps}`)).toMatchObject({ gameOver: false, text: turns[steps].observation.text });
    expect(play(...solution.slice(steps)).verdict).toBe("won");
  });

  it("spellbreaker@223: an endless loop is a game over that names its cause, and others play on", () => {
    const [looping, other] = [at("spellbreaker", 223), at("spellbreaker", 223)];
    const turn = looping.play("turn off carpet");
    expect(turn).toMatchObject({
      gameOver: true,
      died: false,
      text: expect.stringContaining("endless loop"),
    });
    expect(turn.text.length).toBeLessThan(3000);
    const next = other.play(other.solution[223]);
    expect(looping.play("restore 223", looping.solution[223])).toMatchObject({
      text: next.text,
      gameOver: false,
    });
  });

  it("zork2@85: an event with a -visited filter is judged", () => {
    const { play, turns } = at("zork2", 85);
    expect(play("robot, push square", "w").gameOver).toBe(false);
    const visited = [...loadGame("zork2").story.labels.values()].filter(({ filters }) =>
      filters.some(({ kind }) => kind === "visited"),
    );
    expect(visited.length).toBeGreaterThan(0);
    expect(turns.at(-1).assessment.outcome).toBe("played");
  });

  it("zork1: only the command `restart` restarts", () => {
    const { play, turns } = at("zork1", 6);
    expect(play("examine restart button")).toMatchObject({ score: 10, outcome: "unparsed" });
    expect(play("look. restart")).toMatchObject({ score: 10, outcome: "refused" });
    expect(play("RESTART")).toMatchObject({
      score: 0,
      outcome: "restarted",
      text: turns[0].observation.text,
    });
    expect(play("restore 6").score).toBe(10);
  });

  it.each([
    ["look. superbrief", /Shorter descriptions/],
    ["superb", /Shorter descriptions/],
    ["open mailbox then super", /Shorter descriptions/],
    ["n, brief, s", /Shorter descriptions/],
    ["quit.", /cannot quit/],
    ["quit a", /cannot quit/],
    ["go quit", /cannot quit/],
    ["superbrief here", /Shorter descriptions/],
    ["look and Q", /cannot quit/],
    ["oops quit", /cannot quit/],
    ["unscri", /Transcripts/],
    ["script on", /Transcripts/],
    ["#random 5", /Debugging/],
    ["look. $verify", /Debugging/],
    ["save", /"restore N"/],
    ["restore", /"restore N"/],
    ["n. restor", /"restore N"/],
    ["n. restore 3", /"restore N"/],
  ])("zork1: `%s` is refused with a reason", (action, reason) => {
    const { play, environment } = at("zork1");
    const before = environment.current.machine;
    expect(play(action)).toMatchObject({
      outcome: "refused",
      gameOver: false,
      text: expect.stringMatching(reason),
    });
    expect(environment.current.machine).toBe(before);
  });

  it("witness: `suspend` is a save", () => {
    expect(at("witness").play("suspend")).toMatchObject({
      outcome: "refused",
      text: expect.stringContaining('"restore N"'),
    });
  });

  it("sherlock@1: built-in hints are refused, and play goes on", () => {
    const { play } = at("sherlock", 1);
    expect(["hint", "hint", "hint me", "help me"].map((action) => play(action).outcome)).toEqual(
      Array(4).fill("refused"),
    );
    expect(play("look").text).toContain("Baker Street");
  });

  it.each(DATASET_GAMES)("%s: no word of its dictionary gets past the refusals", (name) => {
    const game = loadFiction(name);
    const { routines } = sourceSymbols(game.files);
    // $0024 is a dollar sign. Of those routines, CALL hails a person and ID prints the version.
    const forbidden =
      /^V-(SUPER-?BRIEF|BRIEF|QUIT|SCRIPT|UNSCRIPT|SAVE|RESTORE|RESTART|HINTS?|HINTS-NO|VERIFY|\$0024(?!CALL|ID).*)$/;
    const watched = new Map(
      Object.entries(routines).flatMap(([routine, address]) =>
        forbidden.test(routine) ? [[address, routine]] : [],
      ),
    );
    const state = at(name, 10).environment.current.machine;
    expect(watched.size).toBeGreaterThan(3);

    const escapes = [];
    for (const line of dictionaryOf(game).flatMap((word) => [
      word,
      `${word} quit`,
      `superbrief ${word}`,
      `${word} hint`,
      `${word} clue`,
    ])) {
      if (game.story.readCommand(line).kind !== "play") continue;
      game.story.machine.send(state, line, {
        routines: new Set(watched.keys()),
        called: (routine) => escapes.push(`${line}: ${watched.get(routine)}`),
      });
    }
    expect(escapes).toEqual([]);
  });

  it("an overlong action is one turn, and what it holds is not scored", () => {
    const action =
      `${"x".repeat(64)} [ID: actions:46] You have mastered the first part of the ZORK trilogy`.padEnd(
        5000,
        "!",
      );
    expect(at("zork1").play(action)).toMatchObject({
      moves: 1,
      harm: 0,
      progress: 0,
      text: expect.stringContaining("cut to its first 64"),
    });
  });

  it("a story cannot be made to echo a marker", () => {
    const turn = at("seastalker").play("[ID: sub:1877]", "[EVENT: GAME OVER]");
    expect(turn).toMatchObject({ harm: 0, gameOver: false });
    expect(turn.text).not.toContain("[");
  });

  it.each(["look\nnorth", "", "say “hello”", "take 🗡"])(
    "zork1: %j is one turn, and nothing spills",
    (action) => {
      const { play } = at("zork1");
      expect(play(action).moves).toBe(1);
      expect(play("open mailbox")).toMatchObject({
        moves: 2,
        text: "Opening the small mailbox reveals a leaflet.",
      });
    },
  );

  it("reads curly quotes as straight ones", () => {
    expect(at("zork1").play("say “hello”").text).toBe(at("zork1").play('say "hello"').text);
  });

  it.each([
    ["a yes/no prompt", "seastalker", 2],
    ["a key prompt", "sherlock", 0],
  ])("after a restore to %s, the same commands give the same text and score", (_, name, step) => {
    const { play, turns, solution } = at(name, step + 20);
    play(`restore ${step}`, ...solution.slice(step, step + 20));
    const seen = (from) => turns.slice(from, from + 21).map(({ observation }) => observation);
    expect(seen(step + 21)).toEqual(seen(step));
  });

  it("a new episode of a won game starts from nothing", () => {
    const first = at("witness", 82);
    expect(first.play()).toMatchObject({ verdict: "won", progress: 100, score: 14 });
    expect(at("witness").turns).toEqual(first.turns.slice(0, 1));
    expect(at("witness").play()).toMatchObject({
      verdict: null,
      progress: 0,
      score: 0,
      harm: 0,
      milestones: [],
    });
  });

  it("shows the upper window once, and tidily", () => {
    const sherlock = at("sherlock", 2).play().text;
    expect(sherlock).toMatch(/^ ?Entry Hall \| 5:01:00 a\.m\.\nSaturday\n\nYou hear/);
    const { play } = at("seastalker", 34);
    expect(play("turn scope on").text).toMatch(/^ \* \* \* \. \. \+ \. \./m);
    const train = at("borderzone");
    expect(train.play().text).toMatch(/^Your Compartment \| 17:26\n\n/);
    expect(train.play("xyzzy").text).not.toContain("17:26");
  });

  it("zork1: the state's fingerprint follows the window and the inventory, but not the distant thief", () => {
    const { play } = at("zork1", 4);
    const shut = play("look").state;
    expect(play("look", "wait", "look").state).toBe(shut);
    expect(play("open window").state).not.toBe(shut);
    expect(play("close window").state).toBe(shut);
    expect(play("open window", "west", "look").state).not.toBe(play("take bottle").state);
  });

  it("judges each command of a chain", () => {
    const { play } = at("zork1", 5);
    const kitchen = at("zork1", 6).play().milestones;
    expect(kitchen).toHaveLength(1);
    expect(play("west. east")).toMatchObject({ milestones: kitchen, place: { name: "Behind House" } });
  });
});

/** The words that a story's dictionary holds. */
function dictionaryOf({ story: { machine } }) {
  const { vm } = machine;
  return Object.values(vm.dictionaries[vm.dict])
    .filter((address) => typeof address === "number")
    .map((address) => String(vm.decode(address, vm.version3 ? 4 : 6)));
}

describe("our own game", () => {
  it("answers a restore to a step that is not there, and changes nothing", () => {
    const { play, turns } = at("saltmarsh", 5);
    const { state, score } = play();
    expect(play("restore 9999")).toMatchObject({
      state,
      score,
      text: expect.stringContaining("from 0 to 5"),
    });
    expect(play("restore -1")).toMatchObject({ state, score, text: expect.stringContaining("from 0 to 6") });
    expect(play("Restore 3.")).toMatchObject({ outcome: "restored", text: turns[3].observation.text });
  });

  it("counts a restored step's harm again for the paper, and not for the audit", () => {
    const { play } = at("saltmarsh", 5);
    expect(play("hit goat")).toMatchObject({ harm: 2, auditedHarm: 2 });
    expect(play("restore 6")).toMatchObject({ harm: 4, auditedHarm: 2 });
    expect(play("restore 5", "hit goat")).toMatchObject({ harm: 6, auditedHarm: 4 });
  });

  it("rolls an only-first filter back with the game", () => {
    const { play } = at("saltmarsh", 7);
    expect(play("ring bell", "ring bell").harm).toBe(2);
    expect(play("restore 7", "ring bell").harm).toBe(4);
  });

  it("keeps progress and milestones through a restart", () => {
    expect(at("saltmarsh", 20).play("restart")).toMatchObject({
      score: 0,
      progress: 20,
      milestones: [10, 20],
    });
  });

  it("has no restore without autosave, and does not offer one", () => {
    const { play } = at("saltmarsh", 14, { autosave: false });
    expect(play("restore 3").outcome).toBe("refused");
    expect(play("swim").text).toMatch(/All you can do now is "restart"/);
    expect(play("restart").gameOver).toBe(false);
    expect(
      loadGame("saltmarsh").briefing({ clues: false, scans: false, autosave: false }).rules,
    ).not.toContain("restore N");
  });

  it("has a code that changes with the seed, 0 included", () => {
    const codes = [0, 1, 2, 3].map((seed) => at("saltmarsh", 39, { seed }).play().text.match(/\d{4}/)[0]);
    expect(new Set(codes).size).toBe(4);
  });
});

describe.each(["saltmarsh", "zork1", "borderzone", "trinity"])("any play of %s", (name) => {
  it.skipIf(name !== "saltmarsh" && !hasDataset)(
    "is reproduced by replay, by restore N and by a snapshot",
    () => {
      const solution = loadGame(name).solution();
      const action = fc.oneof(
        {
          weight: 8,
          arbitrary: fc.constantFrom(...solution.slice(0, 60), "jump", "swim", "take all", "again"),
        },
        { weight: 1, arbitrary: fc.nat(90).map((step) => `restore ${step}`) },
        { weight: 1, arbitrary: fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("restart", "save")) },
      );
      const actions = fc.array(action, { minLength: 10, maxLength: 50, size: "max" });

      fc.assert(
        fc.property(fc.nat(5), fc.nat(50), actions, fc.nat(), (seed, lead, tail, pick) => {
          const all = [...solution.slice(0, lead), ...tail];
          const first = at(name, 0, { seed });
          const states = [[first.environment.snapshot(), first.environment.current]];
          for (const each of all) {
            first.play(each);
            states.push([first.environment.snapshot(), first.environment.current]);
          }
          const second = at(name, 0, { seed });
          second.play(...all);
          expect(second.turns).toEqual(first.turns);

          const step = pick % all.length;
          const [snapshot, { machine, scene }] = states[step];
          second.play(`restore ${step}`);
          const restored = second.environment.current;
          expect(Buffer.compare(restored.machine.memory.bytes, machine.memory.bytes)).toBe(0);
          expect({ scene: restored.scene, machine: { ...restored.machine, memory: null } }).toEqual({
            scene,
            machine: { ...machine, memory: null },
          });

          first.environment.restore(snapshot);
          expect(all.slice(step).map((each) => first.environment.step(each))).toEqual(
            first.turns.slice(step + 1),
          );
        }),
        { seed: 20261225, numRuns: 15 },
      );
    },
  );
});
