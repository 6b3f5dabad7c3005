// Every key is checked against the game itself, on walkthroughs and on random plays.
import { describe, expect, it } from "vitest";
import { answerText } from "../../../src/core/quiz.js";
import { pick, seededRandom } from "../../../src/core/random.js";
import { loadGame, suiteGames } from "../../../src/environments/catalog.js";
import { drawQuestions } from "../../../src/environments/quiz/paper.js";
import { phraseOf, WAYS } from "../../../src/environments/quiz/phrases.js";
import { hasDataset } from "../../support/dataset.js";

const setup = { seed: 1 };
const draw = (game, actions, more = {}) =>
  drawQuestions(game, { mode: "", repeat: 0, setup, actions }, { seed: 1, stops: 6, ...more });

/** It begins with the solution, since many openings hold up a player who only wanders. */
function randomPlay(game) {
  const random = seededRandom(7);
  const verbs = [
    ...WAYS.slice(0, 6),
    ...WAYS.slice(0, 4),
    "take all",
    "take all",
    "drop all",
    "inventory",
    "look",
  ];
  const wandering = Array.from({ length: 90 }, (_, at) =>
    at % 30 === 29 ? `restore ${at}` : pick(verbs, random),
  );
  return [...game.solution(setup).slice(0, 40), ...wandering];
}

function check(game, actions) {
  const questions = draw(game, actions);
  const [environment, examiner] = [game.open(setup), game.examiner(setup)];
  const shown = [environment.opening.observation.text];
  const branch = (commands) => {
    const before = environment.snapshot();
    const last = commands.map((command) => environment.step(command)).at(-1);
    environment.restore(before);
    return last;
  };
  for (const question of questions) {
    for (const action of actions.slice(shown.length - 1, question.step)) {
      shown.push(environment.step(action).observation.text);
      examiner.step(action);
    }
    const { kind, answer, key } = question;
    const where = `${game.name} ${JSON.stringify(question)}`;
    if (kind === "carrying") {
      const listing = phraseOf(branch(["inventory"]).observation.text);
      expect(
        answer.filter((name) => !listing.includes(phraseOf(name))),
        where,
      ).toEqual([]);
      expect(answer, where).toEqual(expect.arrayContaining(key.required));
      const items = key.listing.match(/^ +(?:an?|some|your) .*/gim) ?? [];
      expect(
        items.filter((item) => !answer.some((name) => phraseOf(item).includes(phraseOf(name)))),
        where,
      ).toEqual([]);
    } else if (kind === "route") expect(branch(answer.split(", ")).assessment.place.name, where).toBe(key);
    else
      expect(
        shown.some((text) => phraseOf(text).includes(phraseOf(answer))),
        where,
      ).toBe(kind !== "unseen");
    expect(examiner.mark(question, answerText(question)).correct, where).toBe(true);
    expect(examiner.mark(question, "purple elephant").correct, where).toBe(false);
  }
  return questions;
}

const ALL_KINDS = ["carrying", "route", "unseen", "way", "where"];
const kindsIn = (questions) => [...new Set(questions.map(({ kind }) => kind))].sort();

function checkGame(name) {
  const game = loadGame(name);
  const questions = [game.solution(setup).slice(0, 250), randomPlay(game)].flatMap((actions) =>
    check(game, actions),
  );
  // In Cutthroats, the rooms that these plays come near have been named already, or share a name.
  expect(kindsIn(questions)).toEqual(ALL_KINDS.filter((kind) => kind !== "unseen" || name !== "cutthroats"));
}

it.each(["saltmarsh", "uncharted-4-1", "rosetta-4-1"])("%s has right keys of every kind", checkGame);
it.skipIf(!hasDataset).each(suiteGames("textquests"))("%s has right keys of every kind", checkGame);

it("draws the same questions from the same seed, and others from another", () => {
  const game = loadGame("saltmarsh");
  const [first, again, other] = [1, 1, 2].map((seed) => draw(game, game.solution(), { seed }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(draw(game, game.solution(), { kinds: ["way"] })).toEqual(first.filter(({ kind }) => kind === "way"));
});

describe.skipIf(!hasDataset)("in Zork I", () => {
  const HOUSE = ["n", "e", "open window", "w", "w", "take lamp", "take sword", "move rug", "open trap door"];
  const everyQuestion = (actions) => draw(loadGame("zork1"), [...actions, "wait"], { stops: actions.length });

  it("asks nothing in the dark", () => {
    const steps = everyQuestion([...HOUSE, "d", "wait", "turn on lamp", "wait"]).map(({ step }) => step);
    expect(steps).toContain(HOUSE.length + 3);
    expect(steps.filter((step) => step === HOUSE.length + 1 || step === HOUSE.length + 2)).toEqual([]);
  });

  it("asks nothing of rooms that share a name", () => {
    const questions = everyQuestion(["w", "e", "n", "w", "e", "s", "e", "n", "n", "s", "w"]);
    expect(questions.length).toBeGreaterThan(0);
    expect(
      questions.filter(({ question, answer }) => answer === "Forest" || question.includes('"Forest"')),
    ).toEqual([]);
  });

  it("takes the game's synonyms, and tells a forgotten thing from an invented one", () => {
    const examiner = loadGame("zork1").examiner(setup);
    for (const action of HOUSE) examiner.step(action);
    const question = examiner.ask("carrying", Math.random);
    expect(question.answer).toEqual(["sword", "brass lantern"]);
    for (const answer of [
      "lamp, blade",
      "I am carrying the elvish sword and a lamp (off).",
      "- Lantern\n- SWORD",
    ])
      expect(examiner.mark(question, answer), answer).toEqual({ correct: true, forgotten: [], invented: [] });
    expect(examiner.mark(question, "sword, brass bell")).toEqual({
      correct: false,
      forgotten: ["brass lantern"],
      invented: ["brass bell"],
    });
    expect(examiner.mark(question, "nothing")).toMatchObject({
      forgotten: ["sword", "brass lantern"],
      invented: [],
    });
  });
});

it.skipIf(!hasDataset)("keys a thing that the game lists under other words than its name", () => {
  const game = loadGame("sherlock");
  const examiner = game.examiner(setup);
  for (const action of game.solution().slice(0, 114)) examiner.step(action);
  expect(examiner.inventory()).toEqual(expect.arrayContaining(["cotton balls", "ampoule of etherium"]));
});

it("asks nothing of a thing that was moved unseen", () => {
  const game = loadGame("rosetta-5-1");
  const actions = game.solution({});
  const environment = game.open(setup);
  const states = [
    environment.latest.state,
    ...actions.map((action) => environment.step(action) && environment.latest.state),
  ];
  expect(states.some(({ disturbed }) => disturbed.size > 0)).toBe(true);
  for (const { step, question, answer } of draw(game, actions, { stops: actions.length, kinds: ["where"] }))
    expect(states[step].floors.get(answer).some((thing) => question.includes(thing))).toBe(true);
});
