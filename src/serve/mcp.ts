// `textquests mcp`: one run per game that the client starts or, with `--record`, one run over all games.
import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import pLimit from "p-limit";
import { z } from "zod";
import { InputError } from "../core/errors.js";
import type { Episode, Origin, PinnedGame, Run, RunSettings } from "../core/record.js";
import { VERSION } from "../core/version.js";
import { type ExternalEpisode, ExternalRun, sameConditions } from "../run/execution/external.js";
import { createRun, freeName } from "../run/setup/create.js";
import { readOptions, storeOptions } from "../run/setup/options.js";
import { checkUnchanged, outsideAgent, resolveSettings } from "../run/setup/settings.js";
import { findRun } from "../store/runs.js";
import { Store } from "../store/store.js";
import { type GameChoice, gameChoice, ServedGames } from "./games.js";
import { MAX_TEXT_CHARS, readAction } from "./protocol.js";
import { episodeFor, openRecording, recordOptions, staysInPlay } from "./recording.js";

const mcpOptions = storeOptions.extend({ ...gameChoice.shape, ...recordOptions.shape });
export type McpOptions = z.input<typeof mcpOptions>;

const comment = z.string().max(MAX_TEXT_CHARS).optional();
const INSTRUCTIONS = {
  single:
    "Play a game for a recorded score. Call list_games, then start_game, then act once for each move until episodeOver is true.",
  suite:
    "Play a suite of games for a recorded score. Call start_game, then act once for each move until episodeOver is true. Do so again until start_game says that every episode is finished.",
};

/** Serves one client until stdin closes. */
export async function serveMcp(given: McpOptions): Promise<void> {
  const { db, onWarning, record, player, ...choice } = readOptions(mcpOptions, given, "mcp");
  const isBoth = Object.values(choice.options ?? {}).includes("both");
  if (record === undefined && (player || choice.repeats || choice.varySeed || isBoth))
    throw new InputError('--player, --repeats, --vary-seed and a mode of "both" need --record.');
  const served = record === undefined && new ServedGames(choice);

  await Store.use(db, { access: "create", onWait: onWarning }, async (store) => {
    const client = new Client(served ? INSTRUCTIONS.single : INSTRUCTIONS.suite);
    if (served) offerGames(client, store, served, choice);
    else offerSuite(client, openRecording(store, record as string, player, choice));
    offerMoves(client);
    const closed = once(process.stdin, "end");
    await client.server.connect(new StdioServerTransport());
    await closed;
    await client.close();
  });
}

class Client {
  readonly server: McpServer;
  held: { run: ExternalRun; playing: ExternalEpisode } | undefined;
  readonly #inTurn = pLimit(1);

  constructor(instructions: string) {
    this.server = new McpServer({ name: "textquests", version: VERSION }, { instructions });
  }

  get playing(): ExternalEpisode {
    if (!this.held) throw new InputError("No game is in play. Call start_game first.");
    return this.held.playing;
  }

  /** Serialises concurrent tool calls. */
  async answer(work: () => object | Promise<object>): Promise<CallToolResult> {
    const value = await this.#inTurn(work);
    return { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: { ...value } };
  }

  /** Claims the new episode first, so that a failure leaves the old one in play. */
  async takeUp(run: ExternalRun, episode: Episode): Promise<void> {
    const playing = await run.take(episode);
    await this.#leave(run);
    this.held = { run, playing };
  }

  view(): object {
    const { observation, step, ending } = this.playing.view;
    return { ...observation, step, episodeOver: ending !== null };
  }

  opening(): object {
    const { briefing, maxMoves } = this.playing;
    const { title, maxScore, rules, manual, clues, handouts } = briefing;
    return {
      run: this.held?.run.run.name,
      title,
      maxScore,
      maxSteps: maxMoves,
      rules,
      manual,
      clues,
      ...Object.fromEntries(handouts.map(({ name, text }) => [name, text])),
      ...this.view(),
    };
  }

  async close(): Promise<void> {
    await this.#inTurn(() => this.#leave());
    await this.server.close();
  }

  async #leave(next?: ExternalRun): Promise<void> {
    await this.held?.run.leave(this.held.playing);
    if (this.held?.run !== next) this.held?.run.close();
  }
}

function offerGames(client: Client, store: Store, served: ServedGames, choice: GameChoice): void {
  const { server } = client;
  const { maxSteps, seed, options } = choice;
  const settingsFor = (game: string): RunSettings =>
    resolveSettings({
      maxSteps,
      seed,
      options,
      games: [served.refOf(game)],
      agent: outsideAgent("external"),
    });
  const origin = (): Origin => ({
    kind: "external",
    client: server.server.getClientVersion()?.name.slice(0, 100) ?? "unknown",
  });
  const takeUp = async (run: Run): Promise<object> => {
    if (client.held?.run.run.id === run.id) return client.opening();
    const claimed = new ExternalRun(store, run);
    try {
      await client.takeUp(claimed, claimed.episodes()[0] as Episode);
    } catch (error) {
      claimed.close();
      throw error;
    }
    return client.opening();
  };

  server.registerTool("list_games", { description: "List the games that can be played." }, () =>
    client.answer(() => ({ games: served.list() })),
  );
  server.registerTool(
    "start_game",
    {
      description: "Begin a recorded episode. Returns the rules, the manual and the opening text.",
      inputSchema: { game: z.string().describe("A name from list_games") },
    },
    ({ game }) =>
      client.answer(() => {
        const settings = settingsFor(game);
        const { name } = settings.games[0] as PinnedGame;
        const create = (): Run =>
          createRun(store, settings, {
            name: freeName(store, `mcp-${served.aliasOf(name) ?? name}`),
            origin: origin(),
          });
        return takeUp(store.write(create));
      }),
  );
  server.registerTool(
    "resume_game",
    {
      description: "Go on with an episode that start_game began earlier.",
      inputSchema: { run: z.string().describe("The run's name, as start_game returned it") },
    },
    ({ run: name }) =>
      client.answer(() => {
        const run = findRun(store, name);
        const game = run.settings.games[0]?.name ?? "";
        const ours = !run.imported && isDeepStrictEqual(run.origin, origin());
        if (!ours || !sameConditions(run.settings, settingsFor(served.aliasOf(game) ?? game)))
          throw new InputError(
            `"${name}" was begun by another client, or with other settings than this server's.`,
          );
        checkUnchanged(run);
        return takeUp(run);
      }),
  );
}

function offerSuite(client: Client, run: ExternalRun): void {
  const { server } = client;
  server.registerTool(
    "list_games",
    { description: "List the run's games, and the episodes left of each." },
    () =>
      client.answer(() => {
        const left = run.episodes().filter(({ ending }) => !ending);
        const games = run.run.settings.games.map(({ name, title }) => ({
          name: run.shownName(name),
          title,
          episodesLeft: left.filter(({ game }) => game === name).length,
        }));
        return { games };
      }),
  );
  server.registerTool(
    "start_game",
    {
      description:
        "Take up the run's next unfinished episode. Returns the rules, the manual, any moves so far and the latest text.",
      inputSchema: { game: z.string().optional().describe("A name from list_games, to play that one next") },
    },
    (asked) =>
      client.answer(async () => {
        if (!client.held || !staysInPlay(run, client.playing, asked))
          await client.takeUp(run, episodeFor(run, asked));
        const history = client.playing
          .history()
          .map(({ observation: { text }, action }) => ({ text, action }));
        return { game: run.shownName(client.playing.episode.game), history, ...client.opening() };
      }),
  );
}

function offerMoves(client: Client): void {
  const { server } = client;
  const play = (data: object): Promise<CallToolResult> =>
    client.answer(async () => {
      const { decision, usage } = readAction(data);
      if (client.playing.view.ending)
        throw new InputError("The episode is over. Call start_game for another.");
      await client.playing.act(decision, usage);
      return client.view();
    });

  server.registerTool(
    "act",
    {
      description: "Play one action. It costs a step.",
      // `reasoning` and `usage` are accepted but not advertised: some models refuse a tool that asks for the first, and
      // would invent the second.
      inputSchema: z.looseObject({
        action: z.string().max(MAX_TEXT_CHARS).describe("One command, such as: open door"),
        explanation: comment.describe("A short explanation of this move, kept for the replay"),
      }),
    },
    ({ action, explanation, reasoning, usage }) =>
      play({ action, reasoning: explanation ?? reasoning, usage }),
  );
  server.registerTool(
    "give_up",
    {
      description: "End the episode for good, with the score that it has.",
      inputSchema: { explanation: comment },
    },
    ({ explanation }) => play({ ending: "gave-up", detail: explanation }),
  );
  server.registerTool("observe", { description: "Show the latest step again. It costs nothing." }, () =>
    client.answer(() => client.view()),
  );
}
