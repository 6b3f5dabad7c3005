import { type AgentSettings, agentSpec, loadAgent } from "../../src/agents/index.js";
import type { Decision, Lookahead, PastMove, Position } from "../../src/core/agent.js";
import type { Model } from "../../src/core/model.js";
import type { Briefing, Observation } from "../../src/core/player.js";

export const BRIEFING: Briefing = {
  title: "The Corridor",
  maxScore: 6,
  rules: "Walk to the far end.",
  reminder: "Mind the pit.",
  manual: "A corridor has two ends.",
  handouts: [],
  images: [],
  restartAction: "restart",
  moveLimit: null,
};

/** A game as a function from all the actions so far to what the player sees. */
export type World = (actions: readonly string[]) => Observation;

/** `forward` scores, `jump` kills, `fly` is invalid and `leave` wins below the maximum. Six rooms win. */
export const corridor: World = (actions) => {
  const played = actions.slice(actions.lastIndexOf("restart") + 1).map((action) => action.toLowerCase());
  const score = played.filter((action) => action === "forward").length;
  if (played.includes("jump")) return { text: "You fall into the pit.", score, gameOver: true };
  if (played.includes("leave")) return { text: "You stroll home. You have won.", score, gameOver: true };
  if (score >= 6) return { text: "Daylight.", score, gameOver: true };
  if (played.at(-1) === "fly")
    return { text: `You cannot. Room ${score}`, score, gameOver: false, invalid: true };
  return { text: `Room ${score}`, score, gameOver: false };
};

export const move = (action: string, reasoning = `Why not ${action}?`) =>
  JSON.stringify({ reasoning, action });

export interface Setup extends AgentSettings {
  model?: Model;
  steps?: number;
  briefing?: Partial<Briefing>;
  world?: World;
  /** What the lookahead shows, if not the world itself. */
  imagined?: World;
  history?: readonly PastMove[];
  solution?: readonly string[];
  seed?: number;
  /** Makes a new agent at every step, and gives it the history as the database would. */
  resuming?: boolean;
}

/** Plays an agent on a toy game until it wins, surrenders or has a history of `steps` moves. */
export async function play(name: string, setup: Setup) {
  const { model = null, steps = 1, world = corridor, imagined = world, seed = 1, solution = [] } = setup;
  const briefing = { ...BRIEFING, ...setup.briefing };
  const make = await loadAgent(JSON.parse(JSON.stringify(agentSpec(name, setup))));
  const newAgent = () => make({ briefing, model, seed, maxSteps: 50 }, { solution: () => solution });
  const history = [...(setup.history ?? [])];
  const actions = history.map((past) => past.action);
  const simulated: string[][] = [];
  const lookahead: Lookahead = {
    here: () => [...actions] as unknown as Position,
    play(from, action) {
      const branch = [...(from as unknown as string[]), action];
      simulated.push(branch);
      return { observation: imagined(branch), position: branch as unknown as Position };
    },
  };
  const agent = newAgent();
  let last: Decision | undefined;
  while (history.length < steps && world(actions).score < briefing.maxScore) {
    const observation = world(actions);
    last = setup.resuming
      ? await newAgent().act({ history: JSON.parse(JSON.stringify(history)), observation, lookahead })
      : await agent.act({ history, observation, lookahead });
    if ("ending" in last) break;
    history.push({ ...last, observation });
    actions.push(last.action);
  }
  return { history, actions, simulated, surrender: last && "ending" in last ? last : null };
}
