import { describe, expect, test } from "vitest";
import { bundledDomain } from "../../../src/environments/kitchen/bundled.js";
import { problemOf } from "./small-kitchens.js";
import { BRIEFING, gameOf, PLAY } from "./support.js";

// Worked out on paper: start, three waits, take, go, put. Seven moves, so the limit is ceil(10.5) = 11.
const PATTY = problemOf(["stove patty", "table"], ["item_on patty:1 table:2", "iscooked patty:1"]);
const COOK = "robot1 starts cooking patty1 on stove1";
const TAKE = "robot1 takes patty1 from stove1";
const SERVE = [TAKE, "robot1 goes to table1", "robot1 puts patty1 on table1"];
const waits = (count) => Array(count).fill("Wait");
const WIN = [COOK, ...waits(3), ...SERVE];

function played(commands, problem = PATTY, domain = undefined) {
  const environment = gameOf(problem, domain).open(PLAY);
  const turns = commands.map((command) => environment.step(command));
  return { environment, turns, last: turns.at(-1) };
}

const figuresAfter = (commands, problem) => played(commands, problem).environment.measure().figures;

describe("a turn", () => {
  test("the opening describes each object, the valid actions and the goal", () => {
    expect(gameOf(PATTY).open(PLAY).opening.observation).toEqual({
      score: 0,
      gameOver: false,
      validActions: ["robot1 goes to table1", TAKE, COOK, "Wait"],
      text: [
        "Player robot1:\nKind: a robot cook\nIt stands at stove1\nIts hand is free",
        "Station stove1:\nKind: a stove, for cooking and boiling\nrobot1 stands here\nIts pile includes patty1\nIts lowest item is patty1",
        "Station table1:\nKind: a work table\nNo robot stands here\nIts surface is bare",
        "Item patty1:\nKind: a beef patty\nA stove can cook it\nIt is in the pile on stove1\nIt is the lowest item on stove1\nNothing covers it",
        `Valid Actions:\nrobot1 goes to table1\n${TAKE}\n${COOK}\nWait`,
        "Goal: As the test says.",
      ].join("\n\n"),
    });
  });

  test("the goal ends the game, and later commands change nothing", () => {
    const { environment, turns, last } = played(WIN);
    expect(turns.at(-2).assessment.verdict).toBeNull();
    expect(last.observation).toMatchObject({ score: 1, gameOver: true });
    // It has no field of the text adventures'.
    expect(last.assessment).toEqual({
      outcome: "played",
      verdict: "won",
      moves: 7,
      figures: {},
      notes: expect.any(Array),
      state: expect.any(Number),
    });
    for (const command of ["robot1 takes patty1 from table1", "nonsense", "Finish"]) {
      expect(environment.step(command).assessment).toMatchObject({ verdict: "won", moves: 7 });
    }
    expect(environment.measure().figures.ruleViolations).toBe(0);
  });

  test("letter case and surrounding space do not matter, and nothing else may differ", () => {
    const { turns } = played([`  ${COOK.toUpperCase()}\r\n`, "Wait.", "robot1  goes to table1"]);
    expect(turns.map(({ assessment }) => assessment.outcome)).toEqual(["played", "unparsed", "unparsed"]);
  });

  test("an invalid action gets an error line, uses no move and ticks no timer", () => {
    const { turns } = played([COOK, "robot1 goes to stove1", "robot1 takes yam4 from stove1", "dance", ""]);
    const [cooking, ...invalid] = turns;
    expect(invalid.map(({ assessment }) => assessment.outcome)).toEqual([
      "refused",
      "refused",
      "unparsed",
      "unparsed",
    ]);
    for (const { observation, assessment } of invalid) {
      expect(observation.invalid).toBe(true);
      expect(observation.text.replace(/^Error: .*\n\n/, "error ")).toBe(`error ${cooking.observation.text}`);
      expect(assessment).toMatchObject({ moves: 1, state: cooking.assessment.state });
    }
  });

  test("five invalid actions in a row are a strike, and three strikes end the episode", () => {
    const errors = (count) => Array(count).fill("dance");
    const { turns } = played([...errors(4), "Wait", ...errors(9), "Wait", ...errors(10)]);
    expect(turns.map(({ assessment }) => assessment.verdict)).toEqual([
      ...Array(24).fill(null),
      "no-usable-reply",
    ]);
  });

  test("Finish gives up", () => {
    const { environment, last } = played([" finish "]);
    expect(last.assessment).toMatchObject({ verdict: "gave-up", moves: 0 });
    expect(environment.measure().figures).toMatchObject({ success: 0, stepsToGo: 1, ruleViolations: 0 });
  });

  test("notes show a timer only while it runs, and a wait as idle", () => {
    const { turns } = played([COOK, TAKE, "Wait", "robot1 puts patty1 on stove1", "Wait", "Wait"]);
    const cooking = {
      kind: "activity",
      id: "patty1-cooking-on-stove1",
      description: "patty1 cooking on stove1",
    };
    const idle = { kind: "activity", id: "idle", description: "Agent idle" };
    expect(turns.map(({ assessment }) => assessment.notes)).toEqual([
      [cooking],
      [],
      [idle],
      [cooking],
      [cooking, idle],
      [idle],
    ]);
  });

  test("a restored snapshot plays on as the original did, tallies included", () => {
    const { environment } = played([COOK, "dance"]);
    const snapshot = environment.snapshot();
    const finish = () => [WIN.slice(1).map((command) => environment.step(command)), environment.measure()];
    const first = finish();
    environment.restore(snapshot);
    environment.step("dance");
    environment.restore(snapshot);
    expect(finish()).toEqual(first);
  });
});

test("the skipped tick is off in our domain, and on in one that does not say", () => {
  const problem = problemOf(["stove patty", "stove patty"], ["iscooked patty:1", "iscooked patty:2"], [0, 1]);
  const commands = [COOK, "robot2 starts cooking patty2 on stove2", ...waits(4)];
  const winsOn = (domain) => played(commands, problem, domain).last.assessment.moves;
  expect(winsOn(bundledDomain().file)).toBe(5);
  expect(winsOn({ ...bundledDomain().file, skipped_tick: undefined })).toBe(6);
});

describe("metrics", () => {
  test("the move limit is one and a half times the shortest plan, rounded up", () => {
    expect(gameOf(PATTY).briefing(BRIEFING).moveLimit).toBe(11);
    expect(gameOf(PATTY).solution()).toEqual(WIN);
  });

  test("a win on the last move allowed is a success, with its optimality rate", () => {
    expect(figuresAfter([COOK, ...waits(7), ...SERVE])).toEqual({
      success: 100,
      optimality: 11 / 7,
      // Of the seven waits, three run the timer down and the fourth is the first with the patty done.
      repeatedTransitions: 3,
      ruleViolations: 0,
    });
  });

  test("a win one move later is a loss with no steps to go", () => {
    const figures = figuresAfter([COOK, ...waits(8), ...SERVE]);
    expect(figures).toMatchObject({ success: 0, stepsToGo: 0 });
    expect(figures).not.toHaveProperty("optimality");
  });

  test("steps to go counts the timer as it stands, and exceeds 1 for an agent that is worse off", () => {
    expect(figuresAfter([COOK, "Wait"]).stepsToGo).toBe(5 / 7);
    // The raw patty has to be carried back: take, go, put, and then all seven.
    expect(figuresAfter(SERVE).stepsToGo).toBe(10 / 7);
  });

  test("a dead end counts as 1.5 steps to go", () => {
    const goal = ["in water:1 bowl:2", "container_at bowl:2 table:3", "addedto cheese:4 water:1"];
    const soup = problemOf(["sink pot", "table bowl", "table cheese"], goal);
    const pour = ["robot1 takes pot1 from sink1", "robot1 goes to table1", "robot1 pours pot1 into bowl1"];
    const { environment } = played(["robot1 starts filling pot1 at sink1", ...waits(3), ...pour], soup);
    expect(environment.measure()).toMatchObject({
      figures: { stepsToGo: 1.5, ruleViolations: 0 },
      bounds: [],
    });
  });

  test("repeats and violations count invalid actions, in the state where they were tried", () => {
    const there = "robot1 goes to table1";
    const back = "robot1 goes to stove1";
    // Repeats: the second `back` at the stove, and the second `there`. Violations: `back` twice, "dance" twice.
    expect(figuresAfter([back, "dance", there, "dance", back, back.toUpperCase(), there])).toMatchObject({
      repeatedTransitions: 2,
      ruleViolations: 4,
    });
  });
});
