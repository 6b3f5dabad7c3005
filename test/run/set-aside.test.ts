import { describe, expect, it } from "vitest";
import { amend } from "../../src/run/setup/resume.js";
import { buildLeaderboard } from "../support/boards.js";
import { reply, stepOf } from "../support/players.js";
import { runAgainst } from "./support.js";

const GAMES = { games: ["saltmarsh", "sync-01-0", "sync-02-0"] };
const isSaltmarsh = ({ messages }) => messages[0].text.includes("Saltmarsh");
const endings = (episodes) => episodes().map(({ ending }) => ending);

describe.each([1, 25])("with %i at once", (concurrency) => {
  it.each([
    { status: 400, body: { error: { message: "Not this one" } } },
    { status: 413, body: "Not this one" },
    { status: 500, body: "Not this one" },
    { status: 429, body: { error: { message: "Not this one: Request too large for toy" } } },
  ])("an episode whose request always gets %j is named, and the rest play on", async (failure) => {
    let well = false;
    const respond = (request) =>
      !well && isSaltmarsh(request) && stepOf(request) === 1 ? failure : reply("Wait");
    const { play, episodes } = await runAgainst(respond, { ...GAMES, maxSteps: 8 });
    expect((await play(concurrency)).message).toMatch(
      /^1 episode could not go on.\n- saltmarsh at step 1: .*Not this one/,
    );
    expect(endings(episodes)).toEqual([null, "step-limit", "step-limit"]);
    expect(episodes()[0].detail).toContain("Not this one");
    well = true;
    expect(await play(concurrency)).toBeNull();
    expect(episodes()[0]).toMatchObject({ ending: "step-limit", detail: null });
  });

  it("an outage stops the run, and names where", async () => {
    const { play, episodes } = await runAgainst([{ status: 502 }], { ...GAMES, retry: { patienceMs: 100 } });
    expect((await play(concurrency)).message).toMatch(/^\S+ at step 0: .*HTTP 502.*Resume when/);
    expect(endings(episodes)).toEqual([null, null, null]);
  });

  it("a refusal of one episode's first call is its ending", async () => {
    const { play, episodes } = await runAgainst(
      (request) => (isSaltmarsh(request) ? { fault: "refusal" } : reply("Wait")),
      GAMES,
    );
    expect(await play(concurrency)).toBeNull();
    expect(endings(episodes)).toEqual(["refusal", "step-limit", "step-limit"]);
  });
});

it("never has more requests in flight than it may, though episodes give way", async () => {
  let [inFlight, most, asked] = [0, 0, 0];
  const respond = async () => {
    most = Math.max(most, ++inFlight);
    await new Promise((resolve) => setTimeout(resolve, 2));
    inFlight--;
    return asked++ < 30 ? { status: 503 } : reply("Wait");
  };
  expect(await (await runAgainst(respond, { ...GAMES, repeats: 2 })).play(2)).toBeNull();
  expect(most).toBeLessThanOrEqual(2);
});

it("does not blame the first prompt when unusable replies to it fill the context", async () => {
  const respond = ({ messages }) =>
    messages.some(({ text }) => text === "Hmm.") ? { fault: "overflow" } : "Hmm.";
  const { play } = await runAgainst(respond, GAMES);
  expect((await play()).message).toContain("replies filled its context before it had made a first move");
});

it.each([
  ["overflow", "full-history", /first prompt does not fit.*--max-output-tokens/],
  ["overflow", "lats", /first prompt does not fit/],
  ["refusal", "full-history", /refused the first call of every episode.*--template/],
  ["refusal", "plan", /refused the first call of every episode/],
])("a first call's %s, under %s, is a fault of the set-up and no score", async (fault, agent, message) => {
  let well = false;
  const respond = () => (well ? JSON.stringify({ action: "Wait", plan: ["Wait"], rating: 5 }) : { fault });
  const { play, episodes, store } = await runAgainst(respond, { ...GAMES, agent, maxSteps: 1 });
  expect((await play()).message).toMatch(message);
  expect(buildLeaderboard(store).boards).toEqual([]);
  well = true;
  expect(await play()).toBeNull();
  expect(episodes().map(({ steps }) => steps > 0)).toEqual([true, true, true]);
});

it("lets the cap change on a resume only if no reply so far would differ", async () => {
  const long = { text: reply("wait"), usage: { inputTokens: 9, outputTokens: 300 } };
  const { play, store, run } = await runAgainst([
    long,
    { status: 400 },
    { fault: "cut-off" },
    { status: 400 },
  ]);
  await play();
  expect(amend(store, run, { model: { maxOutputTokens: 400 } }).settings.model.maxOutputTokens).toBe(400);
  expect(() => amend(store, run, { model: { maxOutputTokens: 200 } })).toThrow("a reply of 300 tokens");
  await play();
  expect(() => amend(store, run, { model: { maxOutputTokens: 400 } })).toThrow("already cut replies off");
});

it("stores the served model, and warns once when it changes, across a resume too", async () => {
  const served = (model) => ({ text: reply("wait"), model });
  const { play, warnings, records, store } = await runAgainst([
    served("toy-1"),
    { fault: "bad-key" },
    served("toy-2"),
  ]);
  await play();
  await play();
  expect(records()[0].calls.map((call) => call.servedModel)).toEqual(["toy-1", null, "toy-2", "toy-2"]);
  expect(warnings).toEqual(["The served model has changed from toy-1 to toy-2."]);
  expect(buildLeaderboard(store).boards[0].rankings[0].rows[0].results[0].flags).toContain(
    "the served model changed: toy-1, toy-2",
  );
});
