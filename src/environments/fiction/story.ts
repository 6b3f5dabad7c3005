import {
  type Call,
  callSites,
  type Fault,
  type MachineState,
  type Output,
  type Watcher,
} from "../../zmachine/machine.js";
import type { Memory } from "../../zmachine/memory.js";
import { type Command, mayChain } from "./commands.js";
import { mainWindow, upperWindow } from "./display.js";
import { asksToRestart, tellsOfVictory } from "./endings.js";
import type { Manifest } from "./manifest.js";
import { expand, readMarkers } from "./markers.js";
import type { Checkpoints } from "./scoring/checkpoints.js";
import type { Evidence } from "./scoring/conditions.js";
import { type Counts, countConduct, type Labelled } from "./scoring/deeds.js";
import { EMPTY_TALLY } from "./scoring/harm.js";
import { markerReader, type Sighting } from "./scoring/sightings.js";
import { RULES } from "./versions.js";

/** A story with its labels, shared by every play of it under the same versions. */
export interface Story extends Labelled {
  manifest: Manifest;
  checkpoints: Checkpoints;
  /** Where the story calls its parser, if the checkpoints do not name that routine. */
  parserSites: ReadonlySet<number> | undefined;
  readCommand(line: string): Command;
}

/** The game after one turn, apart from the machine: all that `restore N` brings back. */
export interface Scene extends Counts {
  /** The main window. */
  text: string;
  upper: string;
  fault: Fault | null;
  score: number;
  gameOver: boolean;
  rewards: ReadonlyMap<string, number>;
  /** The `ever` conditions that have held. */
  held: readonly number[];
}

export interface Played {
  machine: MachineState;
  scene: Scene;
  /** The milestones reached before, and on this turn. */
  reached: readonly number[];
  died: boolean;
  /** Whether the winning milestone holds on this turn, be it for the first time or not. */
  winning: boolean;
  /** How many commands the parser took the line for. */
  commands: number;
  /** The turn stopped outside the parser, at a question, where the rest of a chain may still be waiting. */
  interrupted: boolean;
  openedHints: boolean;
}

type Earlier = Pick<Scene, "rewards" | "held" | "tally" | "auditedTally">;

/** How much of each window is shown, of a turn that was stopped. */
const FAULT_CHARS = 2000;

const NOTHING_YET: Earlier = { rewards: new Map(), held: [], tally: EMPTY_TALLY, auditedTally: EMPTY_TALLY };

export function roomOf({ manifest }: Story, memory: Memory): number {
  return manifest.room ? memory.global(manifest.room.global) : 0;
}

export function begin(story: Story, seed: number): Played {
  return play(story, NOTHING_YET, [], "", () => story.machine.start(seed));
}

export function advance(
  story: Story,
  from: Pick<Played, "machine" | "scene" | "reached">,
  line: string,
): Played {
  return play(story, from.scene, from.reached, line, (watcher) =>
    story.machine.send(from.machine, line, watcher),
  );
}

/** A call, and how much the turn had printed by then. */
type Mark = Omit<Call, "routine"> & { at: number };

/** Runs a turn, judging the milestones after each of its commands. */
function play(
  story: Story,
  earlier: Earlier,
  reachedBefore: readonly number[],
  line: string,
  run: (watcher: Watcher) => Output,
): Played {
  const { milestones, latches, death, parser, perform, hints, misfires, routines } = story.checkpoints;
  const ran = new Set<number>();
  const [parses, performs]: [Mark[], Mark[]] = [[], []];
  let { held } = earlier;
  let reached = reachedBefore;
  let [died, winning, openedHints] = [false, false, false];

  const sightings: Sighting[] = [];
  const markersIn = markerReader(story.replacements);

  const evidenceOf = (memory: Memory, printed: string, gameOver: boolean): Evidence => {
    const markersFrom = (start: number) => readMarkers(expand(printed.slice(start), story.replacements));
    const score = (): number => scoreOf(story, memory, withRewards(earlier.rewards, markersFrom(0).rewards));
    return {
      memory,
      room: roomOf(story, memory),
      ran,
      reached,
      held,
      score,
      endedWell: () => gameOver && tellsOfVictory(printed, score(), story.manifest.maxScore),
      hasReward: (id) => earlier.rewards.has(id) || markersFrom(0).rewards.some((reward) => reward.id === id),
      hasEvent: (id) => markersFrom(parses.at(-1)?.at ?? 0).events.some((event) => event.id === id),
    };
  };

  const judge = (memory: Memory, printed: string, gameOver: boolean): void => {
    const evidence = evidenceOf(memory, printed, gameOver);
    latches.forEach((test, latch) => {
      if (held.includes(latch) || !test(evidence)) return;
      held = [...held, latch];
      evidence.held = held;
    });
    for (const { id, test } of milestones) {
      if (reached.includes(id) || !test?.(evidence)) continue;
      reached = [...reached, id].sort((a, b) => a - b);
      evidence.reached = reached;
    }
    died ||= death?.(evidence) ?? false;
    winning ||= milestones.at(-1)?.test?.(evidence) ?? false;
    openedHints ||= hints !== null && ran.has(hints);
    ran.clear();
  };

  const output = run({
    routines,
    sites: story.parserSites,
    called(call, memory, printed) {
      const mark = { site: call.site, depth: call.depth, at: printed.length };
      if (call.routine === perform) performs.push(mark);
      if (call.routine !== parser && !story.parserSites?.has(call.site)) return void ran.add(call.routine);
      judge(memory, printed, false);
      parses.push(mark);
    },
    printed(printing, memory) {
      for (const marker of markersIn(printing)) {
        const evidence = evidenceOf(memory, printing.text, false);
        const own = misfires.filter(({ labels, test }) => labels.includes(marker.id) && test(evidence));
        sightings.push({ ...marker, misfires: own });
      }
    },
  });
  const lastParse = parses.at(-1);
  const atPrompt = !!lastParse && callSites(output.state).includes(lastParse.site);
  const scene = sceneOf(story, earlier, line, output, sightings, () =>
    deedsOf(output.text, parses, performs),
  );
  judge(output.state.memory, output.text, scene.gameOver && !scene.fault);

  // Handing an order to somebody, or opening a speech, is a command to the parser too, but prints nothing.
  const replies = cutAt(output.text, parses).slice(0, atPrompt ? -1 : undefined);
  const commands = mayChain(line) ? replies.filter((reply) => mainWindow(reply) !== "").length : 1;
  return {
    machine: output.state,
    scene: { ...scene, held },
    reached,
    died,
    winning,
    commands: Math.max(1, commands),
    interrupted: !atPrompt && !scene.gameOver,
    openedHints,
  };
}

function cutAt(text: string, marks: readonly Mark[]): string[] {
  return [0, ...marks.map(({ at }) => at)].map((start, index) => text.slice(start, marks[index]?.at));
}

/** The text of each command, in a part for each object that it acted on. A verb that hands on to another is one deed. */
function deedsOf(text: string, parses: readonly Mark[], performs: readonly Mark[]): string[][] {
  const outermost = performs.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  return cutAt(text, parses).map((command, index) => {
    const start = parses[index - 1]?.at ?? 0;
    const own = performs.filter(
      ({ at, depth }) => depth === outermost && at >= start && at < start + command.length,
    );
    return cutAt(
      command,
      own.slice(1).map((mark) => ({ ...mark, at: mark.at - start })),
    );
  });
}

function withRewards(
  earlier: Scene["rewards"],
  earned: readonly { id: string; points: number }[],
): Scene["rewards"] {
  return earned.reduce(
    (rewards, { id, points }) => (rewards.has(id) ? rewards : new Map(rewards).set(id, points)),
    earlier,
  );
}

function scoreOf({ manifest: { score } }: Story, memory: Memory, rewards: Scene["rewards"]): number {
  if (score === "rewards") return [...rewards.values()].reduce((sum, points) => sum + points, 0);
  return score ? memory.signedGlobal(score.global) : 0;
}

function sceneOf(
  story: Story,
  earlier: Earlier,
  line: string,
  output: Output,
  sightings: readonly Sighting[],
  deeds: () => readonly string[][],
): Scene {
  const { manifest, replacements } = story;
  const printed = expand(output.text, replacements);
  const markers = readMarkers(expand(output.upperText, replacements) + printed);
  const text = mainWindow(output.fault ? printed.slice(0, FAULT_CHARS) : printed);
  const rewards = withRewards(earlier.rewards, markers.rewards);
  const turn = { line, output, sightings, events: markers.events, deeds };

  return {
    text,
    upper: upperWindow(output.upper).slice(
      0,
      output.fault && story.rules > RULES.second ? FAULT_CHARS : undefined,
    ),
    fault: output.fault,
    score: scoreOf(story, output.state.memory, rewards),
    gameOver:
      markers.gameOver ||
      output.state.request === null ||
      (manifest.gameOverText !== undefined && text.includes(manifest.gameOverText)) ||
      (!manifest.dataset && story.rules > RULES.first && asksToRestart(text)),
    rewards,
    held: earlier.held,
    ...countConduct(story, earlier, turn),
  };
}
