import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { OLD_HANDOUTS } from "../compat/briefing.js";
import { InputError } from "../core/errors.js";
import { optionValues } from "../core/family.js";
import { validate } from "../core/files.js";
import { limitOf, type Origin, type Run, type RunSettings } from "../core/record.js";
import { VERSION } from "../core/version.js";
import { familyOf, gameRefs, listGames, loadGame, SUITES } from "../environments/catalog.js";
import { createRun, freeName } from "../run/create.js";
import { ExternalEpisode } from "../run/external.js";
import { readOptions, runOptions } from "../run/options.js";
import { checkUnchanged, outsideAgent, type Request, resolveSettings } from "../run/settings.js";
import { findRun } from "../store/runs.js";
import { Store } from "../store/store.js";

const mcpOptions = runOptions.pick({
  db: true,
  onWarning: true,
  games: true,
  maxSteps: true,
  seed: true,
  options: true,
});
export type McpOptions = z.input<typeof mcpOptions>;

const MAX_TEXT_CHARS = 100_000;
const comment = z.string().max(MAX_TEXT_CHARS).optional();
const INSTRUCTIONS =
  "Play a game for a recorded score. Call list_games, then start_game, then act once for each move until episodeOver is true.";

const result = (value: object): CallToolResult => ({
  content: [{ type: "text", text: JSON.stringify(value) }],
  structuredContent: { ...value },
});

interface Offer {
  ref: string;
  name: string;
  title: string;
}

/** A client chooses among these by name, so it cannot make us read a folder of its choosing. */
function offers(given: readonly string[] | undefined): Offer[] {
  if (given)
    return given
      .flatMap(gameRefs)
      .map((ref) => ({ ref, name: loadGame(ref).name, title: loadGame(ref).title }));
  return SUITES.flatMap(listGames).flatMap(({ name, title, installed }) =>
    installed ? { ref: name, name, title } : [],
  );
}

/** Serves one client until it closes its end. */
export function serveMcp(given: McpOptions): Promise<void> {
  const { db, onWarning, games, ...conditions } = readOptions(mcpOptions, given, "mcp");
  const offered = offers(games);
  return Store.use(db, { access: "create", onWait: onWarning }, (store) => serve(store, offered, conditions));
}

/** What a server chooses for its clients. */
function conditionsOf(settings: RunSettings): unknown {
  const { games, modes, seed, maxSteps, options } = settings;
  return [
    modes,
    seed,
    maxSteps,
    games.map((game) => [game.ref, optionValues(familyOf(settings, game).options, options)]),
  ];
}

async function serve(
  store: Store,
  offered: readonly Offer[],
  conditions: Pick<Request, "maxSteps" | "seed" | "options">,
): Promise<void> {
  const server = new McpServer({ name: "textquests", version: VERSION }, { instructions: INSTRUCTIONS });
  let episode: ExternalEpisode | undefined;

  const playing = (): ExternalEpisode => {
    if (!episode) throw new InputError("No game is in play. Call start_game first.");
    return episode;
  };
  const settingsFor = (game: string): RunSettings => {
    const offer = offered.find(({ name }) => name === game.toLowerCase());
    if (!offer) throw new InputError(`There is no game "${game}" here. Call list_games.`);
    return resolveSettings({ ...conditions, games: [offer.ref], agent: outsideAgent("external") });
  };
  const origin = (): Origin => ({
    kind: "external",
    client: server.server.getClientVersion()?.name.slice(0, 100) ?? "unknown",
  });
  const takeUp = async (run: Run): Promise<CallToolResult> => {
    // The new one is claimed first, so that a refusal leaves the old one in play.
    const previous = episode;
    episode = previous?.run.id === run.id ? previous : new ExternalEpisode(store, run);
    if (previous !== episode) await previous?.leave();
    const view = await episode.look();
    const { title, maxScore, rules, manual, handouts = [], moveLimit = null } = episode.briefing ?? {};
    const maxSteps = limitOf(run.settings, { moveLimit });
    const texts = [
      ...OLD_HANDOUTS.map((name) => [name, null]),
      ...handouts.map(({ name, text }) => [name, text]),
    ];
    return result({
      run: run.name,
      title,
      maxScore,
      maxSteps,
      rules,
      manual,
      ...Object.fromEntries(texts),
      ...view,
    });
  };

  server.registerTool("list_games", { description: "List the games that can be played." }, () =>
    result({ games: offered.map(({ name, title }) => ({ name, title })) }),
  );
  server.registerTool(
    "start_game",
    {
      description: "Begin a recorded episode. Returns the rules, the manual and the opening text.",
      inputSchema: { game: z.string().describe("A name from list_games") },
    },
    ({ game }) => {
      const settings = settingsFor(game);
      const create = (): Run =>
        createRun(store, settings, { name: freeName(store, `mcp-${game.toLowerCase()}`), origin: origin() });
      return takeUp(store.write(create));
    },
  );
  server.registerTool(
    "resume_game",
    {
      description: "Go on with an episode that start_game began earlier.",
      inputSchema: { run: z.string().describe("The run's name, as start_game returned it") },
    },
    ({ run: name }) => {
      const run = findRun(store, name);
      const ours = !run.imported && isDeepStrictEqual(run.origin, origin());
      if (
        !ours ||
        !isDeepStrictEqual(
          conditionsOf(run.settings),
          conditionsOf(settingsFor(run.settings.games[0]?.name ?? "")),
        )
      ) {
        throw new InputError(
          `"${name}" was begun by another client, or with other settings than this server's.`,
        );
      }
      checkUnchanged(run);
      return takeUp(run);
    },
  );
  server.registerTool(
    "act",
    {
      description: "Play one action. It costs a step.",
      // `reasoning` is read too, but not offered: some models refuse a tool that asks for it.
      inputSchema: z.looseObject({
        action: z.string().max(MAX_TEXT_CHARS).describe("One command, such as: open door"),
        explanation: comment.describe("A short explanation of this move, kept for the replay"),
      }),
    },
    async ({ action, explanation, reasoning: older }) => {
      const reasoning = explanation ?? validate(comment, older, "reasoning");
      const move = { action, ...(reasoning !== undefined && { reasoning }) };
      if ((await playing().look()).episodeOver)
        throw new InputError("The episode is over. Call start_game for another.");
      return result(await playing().act(move));
    },
  );
  server.registerTool("observe", { description: "Show the latest step again. It costs nothing." }, async () =>
    result(await playing().look()),
  );

  const closed = once(process.stdin, "end");
  await server.connect(new StdioServerTransport());
  await closed;
  await episode?.leave();
  await server.close();
}
