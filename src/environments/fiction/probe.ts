// Finds out about a story that nobody has described, by playing its opening and changing its memory.
import { InputError } from "../../core/errors.js";
import { callSites, type Machine, type MachineState, type Output } from "../../zmachine/machine.js";
import { Memory } from "../../zmachine/memory.js";
import type { Manifest } from "./manifest.js";
import { unplayable } from "./wording.js";

const GLOBALS = Array.from({ length: 240 }, (_, index) => index);
const MAX_OPENING_PROMPTS = 30;
const DIRECTIONS = ["north", "south", "east", "west", "up", "down", "out", "in"];
/** A score that no story shows by chance. */
const MARK = 173;

const shown = ({ upper, text }: Output): string => `${upper.join("\n")}\n${text}`;

/** The first prompt for a command, past any title screens and questions, and all that was printed on the way. */
function firstPrompt(machine: Machine): { state: MachineState; text: string } {
  let { state, text } = machine.start(1);
  let latest = text;
  for (let prompts = 0; prompts < MAX_OPENING_PROMPTS && state.request; prompts++) {
    const asks =
      /\?[^a-z]*(\(.*\)|y(es)? ?(\/|or) ?no?)?[^a-z]*$/i.test(latest.slice(-200)) &&
      /\b(you|y\/n)\b/i.test(latest.slice(-200));
    if (state.request.kind === "line" && !(asks && prompts < 3)) break;
    ({ state, text: latest } = machine.send(
      state,
      state.request.kind === "key" ? (" n\r1"[prompts % 4] ?? "") : "no",
    ));
    text += latest;
  }
  return { state, text };
}

/** Throws if a story stops before its first prompt, or crashes in its title screens: every step would be wasted. */
export function requirePrompt(
  machine: Machine,
  opening: Pick<Output, "state" | "fault">,
  name: string,
): void {
  let { state, fault } = opening;
  for (let prompts = 0; prompts < MAX_OPENING_PROMPTS && state.request?.kind === "key"; prompts++)
    ({ state, fault } = machine.send(state, " "));
  if (fault || !opening.state.request) throw new InputError(unplayable(name, fault));
}

/** Where the story calls its parser for each command: the outermost call that a turn makes and leaves running. */
export function findParserSites(machine: Machine): Set<number> | undefined {
  const { state } = firstPrompt(machine);
  const running = callSites(state);
  const called: number[] = [];
  machine.send(state, "look", {
    routines: new Set(),
    sites: new Set(running),
    called: ({ site }) => called.push(site),
  });
  // Inform's helper for calling methods is in the stack too, but a turn goes through that many times.
  const site = running.find((each) => called.filter((other) => other === each).length === 1);
  return site === undefined ? undefined : new Set([site]);
}

function withGlobal(state: MachineState, index: number, value: number): MachineState {
  const bytes = state.memory.bytes.slice();
  const address = state.memory.word(0x0c) + 2 * index;
  if (address + 1 < bytes.length) new DataView(bytes.buffer).setUint16(address, value);
  return { ...state, memory: new Memory(bytes) };
}

/** The global that the reply to `score` shows first, and the most that it says can be had. */
function findScore(machine: Machine, state: MachineState): Pick<Manifest, "score" | "maxScore"> {
  const ask = (from: MachineState): string => machine.send(from, "score").text.replace(/\s+/g, " ");
  const reply = ask(state);
  const scoreIn = (text: string): number =>
    Number(
      /\bscored?\b\D{0,30}?(-?\d+)|(-?\d+) (?:points?|out of)/i.exec(text)?.slice(1).join("") ?? Number.NaN,
    );
  const now = scoreIn(reply);
  const global = GLOBALS.find(
    (index) =>
      state.memory.signedGlobal(index) === now && scoreIn(ask(withGlobal(state, index, MARK))) === MARK,
  );
  if (global === undefined) return { maxScore: 0 };
  const most = /\b(?:out of|total of|possible|maximum(?: score)?(?: of| is)?|\d ?\/)\D{0,20}?(\d+)/i.exec(
    reply,
  )?.[1];
  return { score: { global }, maxScore: Number(most ?? 0) };
}

/** The global that holds an object whose name heads the room's description, wherever the player can walk. */
function findRoom(machine: Machine, start: MachineState): Manifest["room"] {
  const states = [start, ...DIRECTIONS.map((way) => machine.send(start, way).state)].filter(
    ({ request }) => request?.kind === "line",
  );
  const looks = states.map((state) => machine.send(state, "look"));
  const names = (index: number, look: Output): boolean => {
    const { memory } = look.state;
    const object = memory.global(index);
    if (object === 0 || object > memory.objectCount) return false;
    const name = machine.objectName(memory, object).trim().toLowerCase();
    return (
      name !== "" &&
      shown(look)
        .toLowerCase()
        .split("\n")
        .some((row) => row.trim().startsWith(name))
    );
  };
  const merit = (index: number): number => looks.filter((look) => names(index, look)).length;
  const [best] = GLOBALS.map((global) => ({ global, merit: merit(global) })).sort(
    (a, b) => b.merit - a.merit,
  );
  return best && best.merit > looks.length / 2 ? { global: best.global } : undefined;
}

/** The first line of the banner, which ends with the release and serial number. */
function findTitle(opening: string): string | undefined {
  const banner = opening.split(/\n\s*\n/).find((paragraph) => /Serial num/i.test(paragraph));
  const title = banner?.trim().split("\n")[0]?.trim();
  return title && title.length <= 60 && !/Serial num|Copyright/i.test(title) ? title : undefined;
}

export function probe(
  machine: Machine,
): Pick<Manifest, "score" | "maxScore" | "room"> & { title: string | undefined } {
  const { state, text } = firstPrompt(machine);
  // Version 3 shows its first global as the room, by the standard.
  const room = state.memory.byte(0) === 3 ? { global: 0 } : findRoom(machine, state);
  return { title: findTitle(text), ...findScore(machine, state), room };
}
