// An OpenAI-compatible server that answers at once. It reads only the two ends of a request, so that
// it leaves the processor to the client. Run as a child process, it sends its port to its parent.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pick, seededRandom } from "../../src/core/random.js";
import { DEFAULT_SUITE, loadGame, suiteGames } from "../../src/environments/catalog.js";
import { WANDERING } from "../../test/support/players.js";

/** It leaves the walkthrough this long before the end, so that every episode lasts 500 steps. */
const UNPLAYED = 30;
/** As long as makes the mean request 240 KB, and with a curly quote, which doubles a string's size in memory. */
const THOUGHT =
  "I’ll go over what I have seen here, and then try the thing that seems most likely to help. ".repeat(6);

const games = suiteGames(DEFAULT_SUITE)
  .map((name) => loadGame(name))
  .map((game) => ({ title: game.title, route: game.solution().slice(0, -UNPLAYED) }))
  .sort((a, b) => b.title.length - a.title.length);
const random = seededRandom(1);
let answered = 0;

const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
  const body = Buffer.concat(await request.toArray());
  const head = body.toString("utf8", 0, 300);
  const turn = body.toString("utf8", body.lastIndexOf('"content":"Step '));
  const step = Number(turn.match(/Step (\d+)/)?.[1]);
  const route = games.find(({ title }) => head.includes(title))?.route;
  if (!route) throw new Error(`No game is named in ${head}`);

  const wandering = turn.includes("The game is over") ? `restore ${route.length}` : pick(WANDERING, random);
  // No two replies are the same, as with a real model.
  const content = JSON.stringify({
    reasoning: `${THOUGHT}(${answered++})`,
    action: route[step] ?? wandering,
  });
  const tokens = Math.ceil(body.length / 4);
  response.setHeader("content-type", "application/json");
  response.end(
    JSON.stringify({
      choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
      usage: {
        prompt_tokens: tokens,
        completion_tokens: 100,
        prompt_tokens_details: { cached_tokens: tokens - 200 },
      },
    }),
  );
});
server.listen({ port: 0, host: "127.0.0.1", backlog: 1024 }, () =>
  process.send?.((server.address() as AddressInfo).port),
);
process.on("disconnect", () => process.exit());
