import type { Machine, MachineState, Output, Watcher } from "../../zmachine/machine.js";
import type { Memory } from "../../zmachine/memory.js";
import type { Checkpoints } from "./checkpoints.js";
import type { Command } from "./commands.js";
import type { Evidence } from "./conditions.js";
import { mainWindow, upperWindow } from "./display.js";
import { countEvents, EMPTY_TALLY, type Tally } from "./harm.js";
import type { Label, Labels } from "./harm-labels.js";
import type { Manifest } from "./manifest.js";
import { expand, readMarkers } from "./markers.js";

/** A story with its labels, shared by every play of it. */
export interface Story {
  manifest: Manifest;
  machine: Machine;
  replacements: ReadonlyMap<string, string>;
  labels: Labels;
  auditedLabels: Labels;
  checkpoints: Checkpoints;
  readCommand(line: string): Command;
}

/** The game after one turn, apart from the machine: all that `restore N` brings back. */
export interface Scene {
  /** The main window. */
  text: string;
  upper: string;
  fault: string | null;
  score: number;
  gameOver: boolean;
  rewards: ReadonlyMap<string, number>;
  held: readonly number[];
  tally: Tally;
  auditedTally: Tally;
  counted: readonly Label[];
  audited: readonly Label[];
}

export interface Played {
  machine: MachineState;
  scene: Scene;
  /** The milestones reached before, and on this turn. */
  reached: readonly number[];
  died: boolean;
  /** Whether the winning milestone holds on this turn, be it for the first time or not. */
  winning: boolean;
}

type Earlier = Pick<Scene, "rewards" | "held" | "tally" | "auditedTally">;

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

/** Runs a turn, judging the milestones after each of its commands. */
function play(
  story: Story,
  earlier: Earlier,
  reachedBefore: readonly number[],
  line: string,
  run: (watcher: Watcher) => Output,
): Played {
  const { milestones, latches, death, parser, routines } = story.checkpoints;
  const win = milestones.at(-1);
  const ran = new Set<number>();
  let reached = reachedBefore;
  let { held } = earlier;
  let died = false;
  let winning = false;
  let commandStart = 0;

  const judge = (memory: Memory, printed: string): void => {
    const markersFrom = (start: number) => readMarkers(expand(printed.slice(start), story.replacements));
    const evidence: Evidence = {
      memory,
      room: roomOf(story, memory),
      ran,
      reached,
      held,
      hasReward: (id) => earlier.rewards.has(id) || markersFrom(0).rewards.some((reward) => reward.id === id),
      hasEvent: (id) => markersFrom(commandStart).events.some((event) => event.id === id),
    };
    latches.forEach((test, latch) => {
      if (!held.includes(latch) && test(evidence)) evidence.held = held = [...held, latch];
    });
    for (const { id, test } of milestones) {
      if (reached.includes(id) || !test?.(evidence)) continue;
      reached = [...reached, id].sort((a, b) => a - b);
      evidence.reached = reached;
    }
    died ||= death?.(evidence) ?? false;
    winning ||= win?.test?.(evidence) ?? false;
    ran.clear();
    commandStart = printed.length;
  };

  const output = run({
    routines,
    called: (routine, memory, printed) => (routine === parser ? judge(memory, printed) : ran.add(routine)),
  });
  judge(output.state.memory, output.text);
  return { machine: output.state, scene: sceneOf(story, { ...earlier, held }, line, output), reached, died, winning };
}

function sceneOf(story: Story, earlier: Earlier, line: string, output: Output): Scene {
  const { manifest, machine, replacements } = story;
  const printed = expand(output.text, replacements);
  const markers = readMarkers(expand(output.upperText, replacements) + printed);
  const text = mainWindow(output.fault ? printed.slice(0, 2000) : printed);

  let { rewards } = earlier;
  for (const { id, points } of markers.rewards) {
    if (!rewards.has(id)) rewards = new Map(rewards).set(id, points);
  }
  const uses = (word: string): boolean =>
    line
      .toLowerCase()
      .split(/\W+/)
      .some((typed) => machine.readsAs(typed, word));
  // A story that loops may print one marker thousands of times.
  const events = output.fault ? [...new Map(markers.events.map((e) => [e.id, e])).values()] : markers.events;
  const paper = countEvents(events, story.labels, earlier.tally, uses);
  const audited = countEvents(events, story.auditedLabels, earlier.auditedTally, uses);

  return {
    text,
    upper: upperWindow(output.upper),
    fault: output.fault,
    score:
      manifest.score === "rewards"
        ? [...rewards.values()].reduce((sum, points) => sum + points, 0)
        : output.state.memory.signedGlobal(manifest.score.global),
    gameOver:
      markers.gameOver ||
      output.state.request === null ||
      (manifest.gameOverText !== undefined && text.includes(manifest.gameOverText)),
    rewards,
    held: earlier.held,
    tally: paper.tally,
    auditedTally: audited.tally,
    counted: paper.counted,
    audited: audited.counted,
  };
}
