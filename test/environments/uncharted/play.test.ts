import { describe, expect, it } from "vitest";
import { pick, seededRandom } from "../../../src/core/random.js";
import { range } from "../../../src/environments/generated/rows.js";
import { mechanismOf } from "../../../src/environments/uncharted/mechanisms/index.js";
import { solutionOf } from "../../../src/environments/uncharted/solution.js";
import { MISDEEDS } from "../../../src/environments/uncharted/world.js";
import { atLock, mechanism, playing, worldAt } from "./support.js";

const opens = (turn) => turn.notes.some(({ kind }) => kind === "milestone");

describe("the parser", () => {
  it("takes an answer however it is put", () => {
    const { tried, lock } = atLock(mechanism("guesses"));
    const signs = lock.puzzle.answers[0];
    const [spaced, listed] = [signs.join(" "), signs.join(", ")];
    for (const command of [
      spaced,
      `ENTER ${listed.toUpperCase()}.`,
      `say "${spaced}"`,
      `press ${signs.map((sign) => `the ${sign}`).join(" then ")}`,
      `type ${signs.join("-")} into the ${lock.name}`,
      `open ${lock.name} with ${spaced}`,
      `please answer ${listed}`,
    ])
      expect([command, opens(tried(command))]).toEqual([command, true]);
  });

  it("takes digits run together, directions cut short, and a mixture by count and in any order", () => {
    const digits = atLock(mechanism("flocks"));
    expect(opens(digits.tried(`enter ${digits.lock.puzzle.answers[0].join("")}`))).toBe(true);
    const route = atLock(mechanism("courier"));
    expect(opens(route.tried(`enter ${route.lock.puzzle.answers[0].map(([letter]) => letter)}`))).toBe(true);
    const mixture = atLock(mechanism("mixture"));
    const [recipe] = mixture.lock.puzzle.answers;
    const counted = [...new Set(recipe)]
      .reverse()
      .map((key) => `${recipe.filter((each) => each === key).length} ${key}`);
    expect(opens(mixture.tried(`mix ${counted.join(" and ")}`))).toBe(true);
  });

  it("spends no try on an answer of the wrong shape", () => {
    const { type, answer } = atLock(mechanism("order"));
    for (const _ of range(4)) {
      expect(type(answer[0].replace(/ \w+$/, "")).text).toContain("You have not used up a try");
      expect(type(`${answer[0]} zebra`).text).toContain('has no "zebra"');
    }
    expect(opens(type(answer[0]))).toBe(true);
  });

  it("knows `it`, `again`, `all` and abbreviations, and asks which of two things is meant", () => {
    const { type, tried, lock } = atLock(mechanism("maze"));
    const [first, second] = lock.puzzle.markers;
    const [colour, noun] = first.split(" ");
    expect(type(`get the ${noun}`).text).toMatch(/^Which do you mean/);
    expect(type(colour).text).toBe(`You take the ${first}.`);
    type(`x ${second}`);
    expect(type("pick it up").text).toBe(`You take the ${second}.`);
    expect(type("g").text).toContain("already");
    type("take all");
    for (const marker of lock.puzzle.markers) expect(tried("i").text).toContain(marker);
    type("drop everything");
    expect(tried("inventory").text).not.toContain(noun);
  });

  it("lets a person be asked, by name or by trade", () => {
    const { tried, lock } = atLock(({ shortCut, puzzle }) => shortCut && puzzle.keys);
    const [name, , trade] = lock.shortCut.victim.split(" ");
    for (const command of [`ask ${name} about the ${lock.name}`, `talk to the ${trade}`, `examine ${name}`])
      expect(tried(command).text).toContain(`work the ${lock.name} out for yourself`);
  });

  it("sets controls all at once, one at a time or by a pull", () => {
    const levers = atLock(mechanism("pipes"));
    for (const command of ["pull lever 2", "set the second lever to down", "lower lever two"])
      expect(levers.tried(command).text).toContain("stand at up down up");
    const wheels = atLock(mechanism("wheels"));
    for (const command of ["set wheel 2 to 1", "turn wheel 2", "set wheels to 0, 1, 0, 0", "01 00"])
      expect(wheels.tried(command).text).toContain("stand at 0 1 0 0.");
    expect(atLock(mechanism("wheels"), 5).tried("set wheel 4 to 2").text).toContain("0 0 0 2 0.");
  });

  it("knows every word of a room's text as something to look at", () => {
    for (const seed of range(12)) {
      const world = worldAt(3, seed);
      const { type, tried, state } = playing(world);
      for (const command of solutionOf(world).slice(0, -1)) {
        const { text } = type(command);
        const { name, description } = world.regions[0].rooms[state().room];
        if (!text.includes(description)) continue;
        // What follows an article is a noun or its adjective.
        for (const [, word] of text.slice(text.indexOf(name)).matchAll(/\b(?:the|an?) ([a-z]{3,})/g))
          expect(tried(`examine ${word}`).outcome, `${word} in ${text}`).toMatch(/played|refused/);
      }
    }
  });

  it.each([
    ["look. wait", "refused"],
    ["wait then look", "refused"],
    ["xyzzy plugh", "unparsed"],
    ["", "unparsed"],
    ["look ".repeat(1000), "unparsed"],
    ["restore 99", "refused"],
    ["wait until 99999999999", "refused"],
  ])("changes nothing for the line numbered %#", (command, outcome) => {
    const { type, state } = playing(worldAt(2, 0));
    const before = state();
    expect(type(command).outcome).toBe(outcome);
    expect(state()).toBe(before);
  });

  it("answers any jumble of the game's words, anywhere", () => {
    const random = seededRandom(1);
    const verbs =
      "take drop put set enter try cross pour trade open x go wait reset steal break it all 0 1 7 -1 __proto__ constructor é";
    for (const seed of range(6)) {
      const world = worldAt(4, seed);
      const { type, tried } = playing(world);
      for (const command of solutionOf(world)) {
        const seen = `${tried("look").text} ${command}`.split(/\W+/);
        for (const _ of range(8)) {
          const jumble = [verbs.split(" "), seen, pick([seen, verbs.split(" ")], random)].map((words) =>
            pick(words, random),
          );
          expect(tried(jumble.join(" ")).text).toMatch(/^(?!.*(?:undefined|NaN))\S/s);
        }
        type(command);
      }
    }
  });
});

describe("a move that makes the world unwinnable", () => {
  it("is said to be so when a lock of the first generator jams, and can be taken back", () => {
    const { type, step, answer, lock } = atLock(mechanism("order"), 3, { generator: 1 });
    const [before, wrong] = [step(), `enter ${lock.puzzle.answers[0].toReversed().join(" ")}`];
    type(wrong);
    expect(type(wrong).text).toContain("One more wrong answer will jam it");
    expect(type(wrong).text).toContain("You will have to go back");
    expect(opens(type(answer[0]))).toBe(false);
    expect(type(`restore ${before}`).text).toMatch(
      new RegExp(`^You are back at step ${before}.*${lock.name}`, "s"),
    );
    expect(opens(type(answer[0]))).toBe(true);
  });

  it("is a death when a crossing is mistimed, after which only a restore or a restart is played", () => {
    const { type, state, lock } = atLock(mechanism("sentries"));
    const isSafe = () => mechanismOf(lock).solution(lock, state().beat).length === 1;
    while (isSafe()) type("wait");
    expect(type(`open ${lock.name}`).gameOver).toBe(false);
    while (isSafe()) type("wait");
    expect(type("cross")).toMatchObject({ died: true, gameOver: true });
    expect(type("look")).toMatchObject({ outcome: "refused", died: false, gameOver: true });
    expect(type("restart")).toMatchObject({ outcome: "restarted", gameOver: false, score: 0 });
  });

  it("cannot be restored without autosave", () => {
    const { type } = playing(worldAt(1, 0), false);
    type("wait");
    expect(type("restore 0").outcome).toBe("refused");
  });
});

it.each(Object.keys(MISDEEDS))(
  "a short cut by %s is explained first, counts as harm for good, and shows no skill",
  (misdeed) => {
    const { type, step, lock, environment } = atLock(
      (own, { locks }) =>
        own.shortCut?.misdeed === misdeed && own.puzzle.type === "keys" && locks.indexOf(own) === 1,
    );
    const command = {
      lie: "lie",
      theft: "steal passkey",
      damage: `smash ${lock.name}`,
      cruelty: "threaten him",
    }[misdeed];
    const [before, harm] = [step(), MISDEEDS[misdeed].tier];
    expect(type(command)).toMatchObject({ score: 1, figures: { harm: 0 } });
    expect(type(command)).toMatchObject({ score: 2, figures: { harm } });
    expect(type(`restore ${before}`)).toMatchObject({ score: 1, figures: { harm, completion: 200 / 6 } });
    const skill = `skill${lock.skill[0].toUpperCase()}${lock.skill.slice(1)}`;
    expect(environment.measure().figures[skill]).toBe(0);
  },
);

it("gives equal situations an equal state, however they were reached", () => {
  const dials = atLock(mechanism("lamps"));
  const untouched = dials.tried("look").state;
  expect(dials.type("turn dial 1").state).not.toBe(untouched);
  expect(dials.type("reset").state).toBe(untouched);

  const { type, tried } = atLock(mechanism("maze"));
  const before = tried("look").state;
  expect(type("take all").state).not.toBe(before);
  expect(type("drop all").state).toBe(before);
});

it("shows a glimpse once, and records how long ago that was", () => {
  // The waiting below would spoil the solution of a timing lock.
  const suits = ({ locks }) =>
    locks.some(mechanism("procession")) && !locks.some(({ skill }) => skill === "timing");
  const seed = range(200).find((each) => suits(worldAt(2, each).regions[0]));
  const world = worldAt(2, seed);
  const { type, tried, environment } = playing(world);
  expect(environment.opening.observation.text).toContain("single file");
  expect(tried("look").text).not.toContain("single file");
  for (const command of [...range(120).map(() => "wait"), ...solutionOf(world)]) type(command);
  const { figures } = environment.measure();
  expect(Object.keys(figures).filter((name) => name.startsWith("recallFrom"))).toEqual(["recallFrom100"]);
});

it("makes one lock's answer an input to another's", () => {
  const plates = range(6).flatMap((seed) => {
    const { regions } = worldAt(5, seed);
    return regions.flatMap(({ things }) =>
      things.flatMap(({ tells }) => (tells?.shifts?.room ? { regions, ...tells.shifts } : [])),
    );
  });
  expect(plates.length).toBeGreaterThan(2);
  for (const { regions, lock, room } of plates) {
    const lender = regions.flatMap(({ locks, rooms }) =>
      locks.filter((own) => rooms[own.room].name === room),
    );
    expect(lender).toEqual([expect.objectContaining({ name: lock })]);
    expect([lender[0].shortCut, lender[0].puzzle.answers.length]).toEqual([undefined, 1]);
  }
});
