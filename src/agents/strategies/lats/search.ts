// One decision of Language Agent Tree Search (Zhou et al., arXiv 2310.04406), over a short horizon.

import type { Position, Search, SearchNode, Situation } from "../../../core/agent.js";
import { groupBy } from "../../../core/collections.js";
import type { Message } from "../../../core/model.js";
import type { Observation } from "../../../core/player.js";
import { clip } from "../../../core/text.js";
import { type Conversation, type View, withNotes } from "../../prompts/conversation.js";
import { fill } from "../../prompts/template.js";
import type { Answer } from "../../replies/answers.js";
import type { Adviser } from "./adviser.js";
import type { Budget } from "./budget.js";
import type { LatsOptions, LatsPrompts } from "./settings.js";
import {
  backUp,
  bestLine,
  highest,
  initialValue,
  isExhausted,
  isPlayable,
  NEUTRAL,
  select,
  type Tree,
} from "./tree.js";

const KEPT_REFLECTIONS = 3;
const MAX_LESSON_CHARS = 400;
const MAX_STORED_OBSERVATION_CHARS = 1000;

/** A chosen move, and the observation that should precede it. */
interface ChosenMove {
  action: string;
  reasoning: string;
  expects: Observation;
}

interface Node extends Tree<Node>, ChosenMove {
  observation: Observation;
  position: Position;
  depth: number;
  /** The conversation up to this node. */
  messages: readonly Message[];
  rating: number | null;
  consistency: number;
}

interface Proposal {
  action: string;
  reasoning: string;
  consistency: number;
}

interface SearchSetup {
  options: LatsOptions;
  prompts: LatsPrompts;
  maxScore: number;
  conversation: Conversation;
  adviser: Adviser;
  budget: Budget;
  situation: Situation;
  messages: readonly Message[];
  reflections: readonly string[];
}

/** One proposal per distinct command. */
function merge(samples: readonly (Answer<string> | undefined)[]): Proposal[] {
  const usable = samples.filter((answer) => answer !== undefined);
  return groupBy(usable, ({ value }) => value.toLowerCase().replace(/\s+/g, " ")).map((same) => ({
    action: same[0].value,
    reasoning: same[0].reasoning,
    consistency: same.length / samples.length,
  }));
}

/** Drops positions, so that their snapshots can be garbage-collected. */
function summarise(node: Node): SearchNode {
  const { action, visits, value, rating, consistency, terminal } = node;
  const observation = clip(node.observation.text, MAX_STORED_OBSERVATION_CHARS);
  return {
    action,
    observation,
    visits,
    value,
    rating,
    consistency,
    terminal,
    children: (node.children ?? []).map(summarise),
  };
}

export class TreeSearch {
  readonly #root: Node;
  readonly #step: number;
  readonly #newReflections: string[] = [];
  readonly #reflectedOn = new Set<Node>();

  constructor(private readonly setup: SearchSetup) {
    const { history, observation, lookahead } = setup.situation;
    this.#step = history.length;
    this.#root = {
      action: "",
      reasoning: "",
      expects: observation,
      observation,
      position: lookahead.here(),
      depth: 0,
      messages: setup.messages,
      visits: 1,
      value: NEUTRAL,
      rating: null,
      consistency: 1,
      terminal: null,
      invalid: false,
      children: null,
    };
  }

  get reflections(): readonly string[] {
    return [...this.setup.reflections, ...this.#newReflections].slice(-KEPT_REFLECTIONS);
  }

  get notes(): string {
    const { reflect } = this.setup.prompts;
    return reflect && this.reflections.length > 0 ? [reflect.heading, ...this.reflections].join("\n- ") : "";
  }

  get record(): Search {
    return { candidates: summarise(this.#root).children, reflections: [...this.#newReflections] };
  }

  /** A whole winning line, or else the start of the best line. Empty if no move was playable. */
  async run(): Promise<ChosenMove[]> {
    const { options, budget } = this.setup;
    for (let iteration = 0; iteration < options.iterations; iteration++) {
      if (!budget.allowsExpansion || isExhausted(this.#root)) break;
      const path = select(this.#root, options.exploration);
      const end = await this.#simulate(path);
      const reward = this.#reward(end);
      backUp(path, reward);
      if (end.terminal === "win") return path.slice(1);
      if (reward < NEUTRAL) await this.#reflect(path, end);
    }
    return bestLine(this.#root).slice(0, options.commit);
  }

  /** Extends `path` along the best-valued children to an ending or the horizon, and returns its last node. */
  async #simulate(path: Node[]): Promise<Node> {
    const { options, budget } = this.setup;
    let node = path.at(-1) ?? this.#root;
    while (isPlayable(node) && !node.terminal && node.depth < options.horizon && budget.allowsExpansion) {
      const children = await this.#expand(node);
      await this.#evaluate(children);
      node.children = children;
      const next = highest(children, (child) =>
        child.terminal === "win" ? 2 : isPlayable(child) ? child.value : -1,
      );
      if (!next) break;
      path.push(next);
      node = next;
    }
    return node;
  }

  async #expand(parent: Node): Promise<Node[]> {
    const { options, adviser, budget } = this.setup;
    const samples = await adviser.propose(withNotes(parent, this.notes), options.samples);
    return merge(samples)
      .filter(() => budget.takeStep())
      .map((proposal) => this.#branch(parent, proposal));
  }

  #branch(parent: Node, proposal: Proposal): Node {
    const { situation, conversation, maxScore } = this.setup;
    const { observation, position } = situation.lookahead.play(parent.position, proposal.action);
    const depth = parent.depth + 1;
    const ending = maxScore > 0 && observation.score >= maxScore ? "win" : "death";
    return {
      ...proposal,
      expects: parent.observation,
      observation,
      position,
      depth,
      messages: [
        ...parent.messages,
        conversation.reply(proposal),
        conversation.turn(this.#step + depth, observation),
      ],
      visits: 1,
      value: 0,
      rating: null,
      terminal: observation.gameOver ? ending : null,
      invalid: observation.invalid ?? false,
      children: null,
    };
  }

  async #evaluate(children: readonly Node[]): Promise<void> {
    const { options, adviser } = this.setup;
    const ratings = await adviser.rate(children.map((child) => this.#question(child)));
    const lambda = options.consistency ? (options.value ? options.lambda : 0) : 1;
    for (const [index, child] of children.entries()) {
      child.rating = ratings[index] ?? null;
      if (child.terminal === "death" && child.rating === 1) child.terminal = "win";
      const settled = child.terminal !== null || child.invalid;
      child.value = settled
        ? this.#reward(child)
        : initialValue(child.rating ?? NEUTRAL, child.consistency, lambda);
    }
  }

  #question({ terminal, invalid, messages }: Node): View | null {
    const { rate, judgeEnding } = this.setup.prompts;
    if (terminal === "win" || invalid) return null;
    // Many games can be won below their maximum score, so only the text tells a win from a death.
    if (terminal === "death") return withNotes({ messages }, judgeEnding);
    return rate === null ? null : withNotes({ messages }, this.notes, fill(rate, { step: this.#step }));
  }

  #reward(node: Node): number {
    if (node.terminal === "win") return 1;
    return isPlayable(node) ? (node.rating ?? NEUTRAL) : 0;
  }

  async #reflect(path: readonly Node[], end: Node): Promise<void> {
    const { prompts, adviser, budget } = this.setup;
    if (!prompts.reflect || budget.ranOut || this.#reflectedOn.has(end)) return;
    this.#reflectedOn.add(end);
    const step = this.#step;
    const lesson = await adviser.reflect(withNotes(end, fill(prompts.reflect.request, { step })));
    if (lesson === undefined) return;
    this.#newReflections.push(
      fill(prompts.reflect.entry, {
        step,
        place: clip(this.#root.observation.text.trim().split("\n", 1)[0] ?? "", 60),
        commands: JSON.stringify(path.slice(1).map((node) => clip(node.action, 100))),
        lesson: clip(lesson, MAX_LESSON_CHARS),
      }),
    );
  }
}
