import { agentSpec, loadAgent } from "../../src/agents/index.js";
import type { Game } from "../../src/core/environment.js";
import type { Step } from "../../src/core/record.js";
import { playEpisode } from "../../src/run/execution/episode.js";
import { type Answerer, scriptedModel, unreliablePlayer } from "../support/scripted-model.js";

export const PLAY = { seed: 1, autosave: true };
export const ACCURACY = 0.4;

export interface Entrant {
  agent: string;
  options?: Record<string, string>;
}

/** One episode in the real loop, against a scripted model. */
export async function playGame(game: Game, { agent, options }: Entrant, answer: Answerer, maxMoves: number) {
  const model = scriptedModel(answer);
  const briefing = game.briefing({ clues: false, scans: false, autosave: true });
  const make = await loadAgent(agentSpec(agent, { options }));
  const steps: Step[] = [];
  const { ending } = await playEpisode({
    environment: game.open(PLAY),
    agent: make({ briefing, model, seed: 1, maxSteps: maxMoves }, game),
    maxMoves,
    onStep: (step) => steps.push(step),
  });
  return { ending, steps, prompts: model.prompts };
}

/** How far an agent gets when its model gives the walkthrough's next command only some of the time. */
export async function trial(game: Game, entrant: Entrant, maxMoves: number, seed: number) {
  const player = unreliablePlayer(game.solution(), ACCURACY, seed);
  const { steps, prompts } = await playGame(game, entrant, player, maxMoves);
  const { observation, assessment } = steps.at(-1) as Step;
  return {
    steps: steps.length,
    progress: assessment.figures.progress,
    score: observation.score,
    calls: prompts.length,
    simulatedSteps: steps.reduce((sum, step) => sum + step.simulated.steps, 0),
  };
}
