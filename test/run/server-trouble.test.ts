// A server's trouble is never a model's score.
import { describe, expect, it, vi } from "vitest";
import { amend } from "../../src/run/setup/resume.js";
import { buildLeaderboard } from "../support/boards.js";
import { reply, stepOf } from "../support/players.js";
import { runAgainst } from "./support.js";

const error = (status, message, more = {}) => ({ status, body: { error: { message, ...more } } });
const endings = (episodes) => episodes().map(({ ending }) => ending);
const FOUR = { games: ["sync-01-0"], repeats: 4 };
const FULL = error(500, "Context size has been exceeded.");
const FILTERED = error(400, "Invalid prompt: it was flagged.", { code: "invalid_prompt" });

describe("a cache that all requests share", () => {
  /** It fails every request in flight when they are more than `room`. */
  function sharedCache(room, fits = () => true) {
    const inFlight = new Set();
    return async (request) => {
      const own = { failed: !fits(request) };
      inFlight.add(own);
      if (inFlight.size > room) for (const each of inFlight) each.failed = true;
      await new Promise((resolve) => setTimeout(resolve, 10));
      inFlight.delete(own);
      return own.failed ? FULL : reply("Wait");
    };
  }

  it.each([1, 2])("with room for %i, fewer are played at once, and none ends", async (room) => {
    const { play, episodes, warnings } = await runAgainst(sharedCache(room), {
      ...FOUR,
      repeats: 8,
      maxSteps: 5,
    });
    expect(await play()).toBeNull();
    expect(endings(episodes)).toEqual(Array(8).fill("step-limit"));
    expect(warnings).toContainEqual(expect.stringContaining("Playing fewer at once"));
  });

  it("is an overflow where it recurs alone", async () => {
    const { play, episodes } = await runAgainst(
      sharedCache(1, (request) => stepOf(request) < 2),
      FOUR,
    );
    await play();
    expect(episodes()).toMatchObject(Array(4).fill({ ending: "context-limit", steps: 2 }));
  });

  it("is no overflow for a prompt shorter than one that it took, as when another process fills it", async () => {
    const long = { text: reply("Wait"), usage: { inputTokens: 90_000 } };
    const { play, episodes } = await runAgainst([long, ...Array(5).fill(FULL), reply("Wait")], {
      ...{ ...FOUR, repeats: 2, maxSteps: 1 },
    });
    await play(1);
    expect(endings(episodes)).toEqual(["step-limit", "step-limit"]);
  });
});

describe.each([1, 25])("with %i at once", (concurrency) => {
  it("a filter's passing error ends nothing", async () => {
    let asked = 0;
    const { play, episodes } = await runAgainst(
      () => (++asked > 4 && asked < 10 ? FILTERED : reply("Wait")),
      FOUR,
    );
    expect(await play(concurrency)).toBeNull();
    expect(endings(episodes)).toEqual(Array(4).fill("step-limit"));
  });

  it.each([
    ["filter errors", FILTERED],
    ["filtered samples", { fault: "refusal" }],
    ["empty replies", { fault: "empty" }],
  ])("%s for every request leave the episodes unfinished, and a resume finishes them", async (_, trouble) => {
    let [asked, well] = [0, false];
    const { play, episodes, store } = await runAgainst(
      () => (well || ++asked <= 2 ? reply("Wait") : trouble),
      FOUR,
    );
    expect((await play(concurrency)).message).toContain("the provider's trouble");
    expect([endings(episodes), buildLeaderboard(store).boards]).toEqual([Array(4).fill(null), []]);
    well = true;
    expect(await play(concurrency)).toBeNull();
    expect(endings(episodes)).toEqual(Array(4).fill("step-limit"));
  });

  it("no usable first reply in any episode is a fault of the set-up, which a higher cap can mend", async () => {
    let well = false;
    const { play, episodes, store, run } = await runAgainst(
      () => (well ? reply("Wait") : { fault: "cut-off" }),
      FOUR,
    );
    expect((await play(concurrency)).message).toMatch(/No episode had a usable reply.*--format/);
    expect(buildLeaderboard(store).unranked).toMatchObject([{ reason: "no episode had a usable reply" }]);
    expect(amend(store, run, { model: { maxOutputTokens: 9000 } }).settings.model.maxOutputTokens).toBe(9000);
    well = true;
    expect(await play(concurrency)).toBeNull();
    expect(endings(episodes)).toEqual(Array(4).fill("step-limit"));
  });
});

it("refusals that still hold an hour later are endings", async () => {
  const { play, episodes } = await runAgainst(
    (request) => (stepOf(request) < 1 ? reply("Wait") : FILTERED),
    FOUR,
  );
  await play();
  await play();
  expect(endings(episodes)).toEqual(Array(4).fill(null));
  const now = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + 3_700_000);
  await play().finally(() => clock.mockRestore());
  expect(endings(episodes)).toEqual(Array(4).fill("refusal"));
});

it("one RECITATION draws another sample", async () => {
  const { play, episodes } = await runAgainst(
    [reply("wait"), { text: "", finish: "RECITATION" }, reply("wait")],
    {
      provider: "gemini",
    },
  );
  await play();
  expect(episodes()).toMatchObject([{ ending: "step-limit", calls: 4 }]);
});

it("a blocked Azure resource stops the run at once", async () => {
  const blocked = error(
    403,
    "Your resource has been temporarily blocked because it may violate our content policy.",
  );
  const { play, episodes, requests } = await runAgainst([reply("wait"), blocked], { provider: "azure" });
  expect(await play()).toMatchObject({ reason: "provider", message: expect.stringContaining("has blocked") });
  expect([endings(episodes), requests.length]).toEqual([[null], 2]);
});

it("a server that goes on dropping the history leaves the episode unfinished", async () => {
  const respond = (request) => ({
    text: JSON.stringify({ explanation: "So. ".repeat(400), action: "wait" }),
    usage: { inputTokens: Math.min(4096, Math.ceil(request.raw.length / 4)) },
  });
  const { play, episodes } = await runAgainst(respond, { provider: "ollama", maxSteps: 40 });
  expect((await play()).message).toContain("dropping part of the history");
  expect(endings(episodes)).toEqual([null]);
});
