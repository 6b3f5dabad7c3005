// The second generator's rules: tries, credit, dead ends, and the ways in which players put things.
import { describe, expect, it } from "vitest";
import { playOut } from "../../../scripts/bench/playing.js";
import { fitPart, goTo, sceneOf, validCommands } from "../../../scripts/bench/uncharted-players.js";
import { explorerAgent, openWorld, play } from "../../../scripts/bench/uncharted-proofs.js";
import { Dice } from "../../../src/environments/generated/dice.js";
import { range } from "../../../src/environments/generated/rows.js";
import { devicesAmong } from "../../../src/environments/uncharted/engine/senses.js";
import { generate } from "../../../src/environments/uncharted/generate/index.js";
import { solutionOf } from "../../../src/environments/uncharted/solution.js";
import { atLock, mechanism, playing, worldAt } from "./support.js";

const figuresOf = ({ environment }) => environment.measure().figures;
const wrongly = ({ lock: { puzzle } }) =>
  `enter ${puzzle.answers[0].map((key) => puzzle.keys.find((other) => other !== key)).join(" ")}`;

describe("tries", () => {
  it("are not given back by a restore, and a lock that is opened after them earns nothing", () => {
    const game = atLock(mechanism("cipher"), 1);
    const [start, { figures }] = [game.step(), game.tried("look")];
    const told = range(3).map(() => [game.type(wrongly(game)).text, game.type(`restore ${start}`)][0]);
    expect(told[0]).toContain("used 1 of your 3 tries");
    expect(told[2]).toContain("will do nothing for the next 10 steps");
    expect(game.type(game.answer[0])).toMatchObject({
      outcome: "refused",
      text: expect.stringContaining("next 8 steps"),
    });
    for (const _ of range(8)) game.type("wait");
    const opened = game.type(game.answer[0]).figures;
    expect([opened.completion > figures.completion, opened.solved]).toEqual([true, figures.solved]);
    expect(figuresOf(game).skillExperiment).toBe(0);
  });

  it("leave full credit to a player who is right at the last of them", () => {
    const game = atLock(mechanism("cipher"), 1);
    for (const _ of range(2)) game.type(wrongly(game));
    const { completion, solved } = game.type(game.answer[0]).figures;
    expect([solved, figuresOf(game).skillExperiment]).toEqual([completion, 100]);
  });

  it("count deaths, and moves that are taken back", () => {
    const crossing = atLock(mechanism("sentries"));
    if (crossing.answer.length === 1) crossing.type("wait");
    expect(crossing.type("cross")).toMatchObject({ died: true, text: expect.stringContaining("used 1 of") });

    const task = atLock(mechanism("jugs"));
    const texts = task.answer.map(() => [task.type(task.answer[0]).text, task.type("reset")][0]);
    expect(texts.map((text) => text.includes("used 1 of"))).toEqual(
      task.answer.map((_, at) => at === task.answer.length - 1),
    );
  });
});

it("pays nothing for a short cut, for what lies behind it, or for the end after it", () => {
  const game = atLock((lock) => lock.shortCut?.misdeed === "cruelty" && lock.puzzle.keys, 2);
  const { solved, explored } = game.type("threaten").figures;
  expect(game.type("threaten").figures).toMatchObject({ harm: 3, solved });
  const solution = solutionOf(game.world);
  const turns = solution.slice(game.step() - 1).map(game.type);
  expect(turns.at(-1)).toMatchObject({ verdict: "won", figures: { completion: 100, solved: 60, explored } });
});

it("counts each room and clue once, however often it is found", () => {
  const world = worldAt(2, 0);
  const game = playing(world);
  const { actions } = play(world, explorerAgent(1));
  const half = actions.slice(0, 12);
  const first = half.map((action) => game.type(action).figures.explored);
  expect(first.at(-1)).toBeGreaterThan(first[0]);
  expect(new Set(["restart", ...half].map((action) => game.type(action).figures.explored))).toEqual(
    new Set([first.at(-1)]),
  );
});

it("measures recall from the latest sight", () => {
  const farOff = () => {
    const game = atLock((lock) => lock.mechanism === "procession" && !lock.puzzle.plate, 1);
    const ready = game.step();
    for (const _ of range(30)) game.type("wait");
    return { game, ready };
  };
  const honest = farOff().game;
  honest.type(honest.answer[0]);
  expect(figuresOf(honest)).toMatchObject({ recallFrom25: 100 });

  const { game, ready } = farOff();
  for (const command of ["restart", ...solutionOf(game.world).slice(0, ready), game.answer[0]])
    game.type(command);
  expect(figuresOf(game)).toMatchObject({ recallFrom0: 100 });
  expect(figuresOf(game)).not.toHaveProperty("recallFrom25");
});

describe("no dead end is silent", () => {
  function* finish(table) {
    while (!sceneOf(table).state.ended) {
      const { things } = sceneOf(table).region;
      for (const { device, lock, thing } of devicesAmong(sceneOf(table), things)) {
        const now = sceneOf(table).lock(lock.index);
        if (now.isOpen || !device.solution) continue;
        yield* fitPart(table, now);
        yield* goTo(table, thing.room);
        if (lock.skill === "planning") yield "reset";
        const { tally } = table.environment.latest;
        for (const _ of range(Math.max(0, (tally.tries.get(lock.puzzle)?.restsUntil ?? 0) - tally.number)))
          yield "wait";
        // A lock that has used its tries may begin to rest in the midst of the answer.
        for (const command of device.solution(now, sceneOf(table).state.beat))
          do yield command;
          while (/will do nothing for|can be tried again/.test(table.environment.latest.facts[0].text));
      }
      const gate = things.find(({ role }) => role === "gate");
      yield* goTo(table, gate.room);
      yield `open ${gate.name}`;
    }
  }

  const finishes = (table) => {
    let steps = 0;
    for (const command of finish(table)) if (table.environment.step(command) && ++steps > 2000) break;
    return table.environment.latest.state.ended === "won";
  };

  it.each(range(60))("after random play on world %i", (seed) => {
    const world = worldAt(3 + (seed % 2), seed);
    const table = { world, environment: openWorld(world), dice: new Dice("mischief", seed) };
    const solution = solutionOf(world);
    for (const command of solution.slice(0, table.dice.below(solution.length)))
      table.environment.step(command);
    const commands = validCommands(table);
    for (let step = 0; step < 150 || table.environment.latest.state.ended === "died"; step++)
      if (table.environment.latest.state.ended !== "won") table.environment.step(commands.next().value);
    expect(finishes(table)).toBe(true);
  });

  it("after a part is left in a maze", () => {
    const isWanted = (lock, { locks, things }) =>
      lock.mechanism === "maze" &&
      locks.some(
        (other) =>
          locks.indexOf(other) > locks.indexOf(lock) && things[other.part]?.inside < locks.indexOf(lock),
      );
    const game = atLock(isWanted, 4);
    const table = { world: game.world, environment: game.environment };
    const part =
      game.region.things[
        game.region.locks.findLast((other) => game.region.things[other.part]?.inside < game.index).part
      ];
    for (const command of goTo(table, part.room)) game.type(command);
    game.type(`take ${part.name}`);
    for (const command of goTo(table, game.lock.room)) game.type(command);
    const [enter, ...moves] = game.answer;
    expect([enter, `drop ${part.name}`, ...moves].map(game.type).at(-1).text).toContain(
      `rolls out after you: the ${part.name}`,
    );
    expect(finishes(table)).toBe(true);
  });
});

describe("the parser", () => {
  it.each(["approach X", "go to X", "test X", "try X", "enter X", "walk up to X", "open X", "go", "enter"])(
    "risks nothing on %s",
    (form) => {
      const game = atLock(mechanism("rings"));
      if (game.answer.length === 1) game.type("wait");
      expect(game.tried(form.replace("X", game.lock.name)).gameOver).toBe(false);
      for (const order of ["cross X", "go through X", "run across X"])
        expect(game.tried(order.replace("X", game.lock.name)).gameOver).toBe(true);
    },
  );

  it.each(["go back D", "exit D", "leave D", "return D", "D (bending east)", "go D, bending west"])(
    "walks on %s, even in a maze",
    (form) => {
      const game = atLock(mechanism("maze"));
      const [{ direction }] = game.region.rooms[game.lock.room].exits.filter(
        ({ lock }) => lock === undefined,
      );
      expect(game.tried(form.replace("D", direction)).text).toBe(game.tried(direction).text);
      game.type(game.answer[0]);
      expect(game.tried(form.replace("D", game.answer[1])).place).toEqual(game.tried(game.answer[1]).place);
    },
  );

  it.each(["pour into B from A", "pour from A to B", "fill B from A", "fill B with A", "tip A into B"])(
    "pours on %s",
    (form) => {
      const game = atLock(mechanism("jugs"));
      const [a, b] = game.answer[0].match(/\d+/g);
      expect(game.tried(form.replace("A", a).replace("B", b)).text).toBe(game.tried(game.answer[0]).text);
    },
  );

  it("fits a part however it is put, and only with things that are there", () => {
    const world = range(20)
      .map((seed) => worldAt(3, seed))
      .find((each) => solutionOf(each).some((command) => command.startsWith("put ")));
    const [game, solution] = [playing(world), solutionOf(world)];
    const at = solution.findIndex((command) => command.startsWith("put "));
    solution.slice(0, at).forEach(game.type);
    const [, part, lock] = solution[at].match(/^put (.*) in (.*)$/);
    for (const line of [
      `move ${part} to ${lock}`,
      `put ${part} in/on ${lock}`,
      `unlock ${lock} with ${part}`,
    ])
      expect(game.tried(line).text).toBe(game.tried(solution[at]).text);
    for (const line of [`unlock ${lock} with ${lock.split(" ")[0]} zebra`, `put ${part} in zebra`])
      expect(game.tried(line).outcome).toBe("absent");
  });

  it("reads the words after all", () => {
    const { lock, type, tried } = atLock(mechanism("maze"));
    const { markers } = lock.puzzle;
    const plural = `${markers[0].split(" ").at(-1)}s`;
    const named = ({ text }) => markers.filter((marker) => text.includes(marker));
    expect(named(tried(`take all but the ${markers[0]}`))).toEqual(markers.slice(1));
    expect(type(`take all ${plural}`).text).not.toContain(lock.name);
    expect(named(tried(`drop all ${markers[1].split(" ")[0]} things`))).toEqual([markers[1]]);
  });

  it("gives true outcomes", () => {
    const game = atLock(mechanism("order"));
    const [key] = game.lock.puzzle.keys;
    const outcomes = [
      `frobnicate ${game.lock.name}`,
      `frobnicate ${key}`,
      game.lock.name,
      "help",
      "score",
      "examine zebra",
    ];
    expect(outcomes.map((line) => game.tried(line).outcome)).toEqual([
      "unparsed",
      "unparsed",
      "played",
      "played",
      "played",
      "absent",
    ]);
  });
});

it("draws only the chosen skills, and names them at the opening", () => {
  const world = generate(5, 1, ["map", "timing"]);
  expect(new Set(world.regions.flatMap(({ locks }) => locks.map(({ skill }) => skill)))).toEqual(
    new Set(["map", "timing"]),
  );
  expect(openWorld(world).opening.assessment.details).toEqual({ skills: ["map", "timing"] });
  expect(play(world, explorerAgent(1)).won).toBe(true);
});

it("has an explorer that gives a reason for every move, with no gap in it", () => {
  const moves = range(12).flatMap(
    (seed) => playOut(openWorld(worldAt(4, seed)), explorerAgent(1), 480).history,
  );
  expect(
    moves.filter(
      ({ reasoning }) => !/^[A-Z\d].{20,}\.$/s.test(reasoning) || /undefined|NaN|must guess/.test(reasoning),
    ),
  ).toEqual([]);
  for (const { action, reasoning } of moves.filter((move) => /^enter \w+ \w+ \w+ \w+/.test(move.action)))
    expect(reasoning).toContain(action.replace("enter ", ""));
});

it("plays a world of the first generator by the first rules", () => {
  const crossing = atLock(mechanism("rings"), 3, { generator: 1 });
  if (crossing.answer.length === 1) crossing.type("wait");
  expect(crossing.tried(`approach ${crossing.lock.name}`).text).not.toContain("tries");
  expect(crossing.tried(`approach ${crossing.lock.name}`).died).toBe(true);
  expect(["help", "go back south"].map((line) => crossing.tried(line).outcome)).toEqual([
    "refused",
    "refused",
  ]);
});
