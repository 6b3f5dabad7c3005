// All that a player perceives. A turn is a list of facts, and its text is those facts put into words.
import type { Observation } from "../../core/player.js";
import type { Claim } from "./laws/claims.js";
import type { Passage } from "./laws/compass.js";
import type { Row } from "./laws/rows.js";
import type { Task } from "./laws/tasks.js";
import type { Join } from "./laws/trials.js";

export const SKILLS = [
  "map",
  "recall",
  "experiment",
  "remote-cause",
  "timing",
  "planning",
  "deduction",
] as const;
export type Skill = (typeof SKILLS)[number];

/** What a lock with keys asks. */
export type Question =
  | { type: "order"; sources: number }
  | { type: "guesses"; sources: number }
  | { type: "liars"; sources: number; liars: number }
  /** `offset` is 1 for the walker behind the one in that colour, and -1 for the one ahead. */
  | { type: "procession"; asks: { room: string; colour: string; offset: number }[] }
  | { type: "swaps"; people: string[]; swaps: number }
  /** Each asks for the last digit of a total. */
  | { type: "flocks"; asks: { creatures: string; rooms: string[] }[] }
  | { type: "bearings"; asks: { from: string; to: string }[] }
  | { type: "courier"; stops: string[] }
  | { type: "cipher"; tester: string; input: string[] }
  | { type: "mixture"; tester: string; target: Row }
  | { type: "judge"; tester: string; cases: string[][] }
  | { type: "beacon"; beats: number[] };

/** Shown once, on first entering a room. */
export type Glimpse =
  | { kind: "procession"; walkers: string; file: { colour: string; sign: string }[] }
  | { kind: "flock"; creatures: string; count: number; going: string }
  | { kind: "holdings"; holders: { person: string; sign: string }[] }
  | { kind: "swap"; day: number; people: [string, string] };

export type Tester = { kind: "tester"; name: string; keys: readonly string[] } & (
  | { type: "cipher"; length: number; quirky: boolean }
  | { type: "mixture"; catalysed: boolean }
  | { type: "judge"; joins: readonly Join[] }
);

/** A sentry is passed `lag` beats after the player sets off. A ring repeats its moves within `pattern` beats. */
export type Hazard =
  | { type: "sentries"; sentries: string; blindAt: string; passes: { name: string; lag: number }[] }
  | { type: "rings"; pattern: number; passes: { name: string; lag: number; notches: number }[] };

export type ControlType = "wheel" | "dial" | "lever";

export type Fact =
  /** Story and remarks, which bear on no puzzle. */
  | { kind: "said"; text: string }
  | { kind: "arrived"; text: string }
  | {
      kind: "room";
      name: string;
      description?: string;
      exits: (Passage & { shutBy?: string })[];
      things: string[];
      opened: string[];
    }
  | Glimpse
  | { kind: "gate"; name: string; tokens: string; takes: number }
  | { kind: "missing"; lock: string; part: string }
  | {
      kind: "keys";
      lock: string;
      keys: readonly string[];
      length: number;
      question: Question;
      tries: number;
      plate?: string;
    }
  /** Its shifts are given outright, or are the places among its keys of another lock's answer. */
  | { kind: "plate"; name: string; shifts: Row | { lock: string; room: string } }
  | { kind: "claims"; lock: string; source: string; spoken: boolean; claims: readonly Claim[] }
  | Tester
  | { kind: "enciphered"; tester: string; input: string[]; output: string[] }
  | { kind: "mixed"; tester: string; input: string[]; readings: Row }
  | { kind: "judged"; tester: string; input: string[]; liked: boolean }
  | { kind: "wants"; lock: string; gauges: { name: string; shows: string[] }[] }
  | {
      kind: "controls";
      name: string;
      type: ControlType;
      link: string;
      positions: readonly string[];
      setting: string[];
    }
  | { kind: "gauge"; name: string; link: string; shows: string[] }
  /** The order in which a gauge's readings follow each other. */
  | { kind: "scale"; name: string; readings: readonly string[] }
  | { kind: "crossing"; lock: string; hazard: Hazard }
  | {
      kind: "watched";
      lock: string;
      type: Hazard["type"] | "beacon";
      beat: number;
      shows: { name: string; at: string }[];
    }
  | { kind: "task"; lock: string; task: Task; moves: number }
  | { kind: "position"; task: Task; position: Row; movesLeft: number }
  | { kind: "maze"; lock: string; markers: string[] }
  | { kind: "taken"; things: string[] }
  /** `how` has "{lock}" in it. */
  | { kind: "opened"; lock: string; how: string; token: string; reveals: string[] };

export type FactOf<Kind extends Fact["kind"]> = Extract<Fact, { kind: Kind }>;

// Beside the observation and not in it, so that they are not stored, or given to a model or a user's agent.
const perceived = new WeakMap<Observation, readonly Fact[]>();

export function withFacts(observation: Observation, facts: readonly Fact[]): Observation {
  perceived.set(observation, facts);
  return observation;
}

/** Undefined for an observation of any other family. */
export const factsOf = (observation: Observation): readonly Fact[] | undefined => perceived.get(observation);
