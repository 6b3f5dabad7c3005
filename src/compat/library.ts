// Games as the library gives them: today's, with the fields of the first release beside.
import type { Agent, AgentContext } from "../core/agent.js";
import { withoutUndefined } from "../core/collections.js";
import type { Environment, Game, Setup, Turn } from "../core/environment.js";
import type { Observation } from "../core/player.js";
import { familyOfGame, loadGame as load } from "../environments/catalog.js";
import type { OPTIONS } from "../environments/fiction/declarations.js";
import { FictionEnvironment } from "../environments/fiction/environment.js";
import { paperFigures } from "../environments/fiction/scorecard.js";
import type { ChoiceName } from "../environments/generated/suites.js";
import { type PublicBriefing, publicBriefing } from "./briefing.js";
import { type PublicAssessment, publicAssessment } from "./records.js";

/** The built-in games' options, as the library's calls take them. */
export type GameOptions = {
  [Name in keyof typeof OPTIONS]?: (typeof OPTIONS)[Name] extends { mode: true }
    ? "no" | "yes" | "both" | boolean
    : boolean;
} & { [Name in ChoiceName]?: string | number };

export type PublicContext = AgentContext & { briefing: PublicBriefing };
export type PublicAgentFactory = (context: PublicContext) => Agent;

export interface PublicTurn {
  observation: Observation;
  assessment: PublicAssessment;
}

export interface PublicEnvironment extends Omit<Environment, "opening" | "step"> {
  readonly opening: PublicTurn;
  step(action: string): PublicTurn;
}

export interface PublicGame extends Omit<Game, "briefing" | "open"> {
  readonly metrics: readonly string[];
  readonly pins: { story: string; labels: string };
  briefing(setup?: Setup): PublicBriefing;
  open(setup?: Setup): PublicEnvironment;
}

/** Outside a run, `progress` and `harm` run on past the step where the paper stops. Those in `figures` never do. */
export function publicEnvironment(environment: Environment): PublicEnvironment {
  const shown = ({ observation, assessment }: Turn): PublicTurn => ({
    observation,
    assessment: {
      ...publicAssessment(assessment),
      ...(environment instanceof FictionEnvironment && paperFigures(environment.current.card)),
    },
  });
  return {
    opening: shown(environment.opening),
    step: (action) => shown(environment.step(action)),
    snapshot: () => environment.snapshot(),
    restore: (snapshot) => environment.restore(snapshot),
    measure: () => environment.measure(),
  };
}

/** A game by its name or its path. */
export function loadGame(given: string): PublicGame {
  const game = load(given);
  const { name, title, family, suite, cluster, seeded, par, stepLimit } = game;
  const { story, labels } = game.fingerprint({});
  return {
    ...{ name, title, family, suite, cluster, seeded },
    ...withoutUndefined({ par, stepLimit }),
    metrics: Object.keys(familyOfGame(given).metrics),
    pins: { story, labels },
    fingerprint: (setup) => game.fingerprint(setup),
    briefing: (setup = {}) => publicBriefing(game.briefing(setup)),
    open: (setup = {}) => publicEnvironment(game.open(setup)),
    solution: (setup) => game.solution(setup),
  };
}

/** A game to step through. Nothing is recorded. */
export const openGame = (given: string, setup: Setup = {}): PublicEnvironment =>
  publicEnvironment(load(given).open(setup));
