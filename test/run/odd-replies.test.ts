import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { buildLeaderboard } from "../support/boards.js";
import { sharedPath } from "../support/material.js";
import { reply } from "../support/players.js";
import { runAgainst } from "./support.js";

const FILE = sharedPath("replies", "cases.json");
const cases = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : [{ id: "(no file)" }];

describe.skipIf(!existsSync(FILE))("odd replies of real servers (need ../shared)", () => {
  it.each(cases)(
    "$id",
    async ({
      api,
      after,
      times,
      status,
      body,
      content,
      promptTokens = 2000,
      maxOutputTokens,
      costUsd,
      expect: right,
    }) => {
      let [asked, well] = [0, false];
      const respond = () => {
        const odd = asked++ - after;
        if (!well && odd >= 0 && (times === "always" || odd < times)) return content ?? { status, body };
        return { text: reply("wait"), usage: { inputTokens: promptTokens + 20 * asked, outputTokens: 20 } };
      };
      const { play, episodes, records, store } = await runAgainst(respond, {
        provider: api,
        model: { maxOutputTokens },
        maxSteps: after + 1,
        retry: { patienceMs: 200 },
      });
      await play();
      const [episode] = episodes();
      const last = records()[0].steps[after + 1]?.move.action;
      if (right.action) expect([last, asked]).toEqual([right.action, after + 1]);
      if (right.retried) expect(last).toBe("wait");
      if (right.ending)
        expect(episode).toMatchObject({
          ending: right.ending,
          detail: expect.stringContaining(right.mentions ?? ""),
        });
      if (costUsd) expect(episode.costUsd).toBe(costUsd);
      if (!right.unfinished) return;
      expect([episode.ending, buildLeaderboard(store).boards]).toEqual([null, []]);
      well = true;
      expect(await play()).toBeNull();
      expect(episodes()).toMatchObject([{ ending: "step-limit", detail: null }]);
    },
  );
});
