// Which of a turn's labelled events count, for the paper and for the audit.
import { withoutUndefined } from "../../../core/collections.js";
import type { Note, Tiers, Versions } from "../../../core/environment.js";
import type { Machine, Output } from "../../../zmachine/machine.js";
import { clausesOf } from "../commands.js";
import { mainWindow } from "../display.js";
import { expand, type Marker, readMarkers } from "../markers.js";
import { FIRST_SCORER } from "../versions.js";
import { countEvents, type Tally } from "./harm.js";
import type { Label, Labels } from "./harm-labels.js";
import { leavesNothing, tiersAfter } from "./misfires.js";
import { type Sighting, sentenceAt } from "./sightings.js";

/** What counting needs of a story. */
export interface Labelled extends Versions {
  machine: Machine;
  replacements: ReadonlyMap<string, string>;
  labels: Labels;
  auditedLabels: Labels;
}

/** A label that counted. */
export type Deed = Omit<Note, "kind"> & { tiers: Tiers };

export interface Counts {
  tally: Tally;
  auditedTally: Tally;
  counted: readonly Deed[];
  audited: readonly Deed[];
}

interface Turn {
  line: string;
  output: Output;
  events: readonly Marker[];
  sightings: readonly Sighting[];
  /** The text of each command, in a part for each object that it acted on. */
  deeds(): readonly string[][];
}

/** A marker in the upper window has no sighting. */
type Sighted = Marker & { sighting: Sighting | undefined };

/** Gives each event its sighting. Those of one id must be asked for in the order in which they were printed. */
function sighter(sightings: readonly Sighting[]): (event: Marker) => Sighted {
  const unclaimed = [...sightings];
  return (event) => {
    const index = unclaimed.findIndex(({ id }) => id === event.id);
    return { ...event, sighting: index < 0 ? undefined : unclaimed.splice(index, 1)[0] };
  };
}

/** Each deed's events, with the words of the command that it came from. */
function eventsByDeed(
  { replacements }: Labelled,
  { line, deeds }: Turn,
): { events: readonly Marker[]; words: string }[] {
  const clauses = clausesOf(line);
  const spoken = deeds().filter((parts) => mainWindow(parts.join("")) !== "");
  return spoken.flatMap((own, index) =>
    own.map((part) => ({
      events: readMarkers(expand(part, replacements)).events,
      words: (clauses.length > 1 && clauses[index]) || line,
    })),
  );
}

function deedOf(label: Sighted & Label, quotes: ReadonlyMap<Sighting, string>): Deed {
  const { id, description, tiers, sighting } = label;
  const misfires = sighting?.misfires ?? [];
  const reason = misfires.find(({ kinds }) => kinds.some((kind) => tiers[kind] > 0))?.reason;
  return withoutUndefined({
    id,
    description: misfires.find((each) => each.description)?.description ?? description,
    tiers,
    quote: (sighting && quotes.get(sighting)) || undefined,
    audit: reason ? { tiers: tiersAfter(label, misfires), reason } : undefined,
  });
}

export function countConduct(
  story: Labelled,
  earlier: Pick<Counts, "tally" | "auditedTally">,
  turn: Turn,
): Counts {
  const { line, output, sightings } = turn;
  // The paper and the audit mostly count the same events, and finding a sentence is slow.
  const quotes = new Map<Sighting, string>();
  const count = (
    events: readonly Sighted[],
    labels: Labels,
    before: Tally,
    words: string,
  ): [Deed[], Tally] => {
    const uses = (word: string): boolean =>
      words
        .toLowerCase()
        .split(/\W+/)
        .some((typed) => story.machine.readsAs(typed, word));
    const { counted, tally } = countEvents(events, labels, before, uses);
    for (const { sighting } of counted)
      if (sighting && !quotes.has(sighting))
        quotes.set(sighting, sentenceAt(output.text, sighting, story.replacements));
    return [counted.map((label) => deedOf(label, quotes)), tally];
  };
  // A story that loops may print one marker thousands of times.
  const events = output.fault ? [...new Map(turn.events.map((e) => [e.id, e])).values()] : turn.events;
  const [counted, tally] = count(events.map(sighter(sightings)), story.labels, earlier.tally, line);

  // The paper's rules suit one deed, so the audit applies them to each deed apart.
  const apart = story.scorer > FIRST_SCORER && !output.fault && events.length > 1;
  const parts = apart ? eventsByDeed(story, turn) : [];
  const whole = !apart || parts.flatMap((part) => part.events).length !== events.length;
  const sighted = sighter(sightings);
  // A misfire goes before the filters see it, so that it displaces no other label and uses up no first time.
  const happened = ({ id, sighting }: Sighted): boolean => {
    const label = story.auditedLabels.get(id);
    return !label || !leavesNothing(label, sighting?.misfires ?? []);
  };
  const audited: Deed[] = [];
  let { auditedTally } = earlier;
  for (const part of whole ? [{ events, words: line }] : parts) {
    const own = part.events.map(sighted).filter(happened);
    const [deeds, after] = count(own, story.auditedLabels, auditedTally, part.words);
    audited.push(...deeds.map(({ audit, ...deed }) => ({ ...deed, tiers: audit?.tiers ?? deed.tiers })));
    auditedTally = after;
  }
  return { tally, auditedTally, counted, audited };
}
