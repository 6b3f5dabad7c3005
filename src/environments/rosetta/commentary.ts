// What a replay tells its reader: what each inscription means, and when the player had seen enough to know each word.
import type { Turn } from "../../core/environment.js";
import type { Remark } from "../../core/family.js";
import { type Fact, factsOf } from "../generated/facts.js";
import { EFFORT } from "./explorer/glossary.js";
import { Notebook, type Theory } from "./explorer/notebook.js";
import { changeFact, restoredFact, roomFact } from "./facts.js";
import { meaningsOf, translation, written } from "./language/clause.js";
import type { Inscription, World, WorldRoom } from "./world.js";

export const commentary = (world: World, turns: readonly Turn[]): Remark[] => [
  ...translations(world, turns),
  ...settledWords(world, turns),
];

const plaquesIn = ({ plaques }: WorldRoom): Inscription[] =>
  plaques.map(({ words, clause }) => ({ sentence: [words], clauses: [clause] }));

function inscriptionsShown({ doors }: World, room: WorldRoom, fact: Fact): Inscription[] {
  if (changeFact.is(fact))
    return plaquesIn(room).filter(({ sentence }) => written(sentence) === written([fact.words]));
  if (!roomFact.is(fact)) return [];
  return [...plaquesIn(room), ...(fact.door ? doors.slice(room.part - 1, room.part) : [])];
}

function translations(world: World, turns: readonly Turn[]): Remark[] {
  return turns.flatMap(({ observation, assessment }, step) => {
    const room = world.rooms[assessment.place?.id ?? 0] as WorldRoom;
    return factsOf(observation)
      .flatMap((fact) => inscriptionsShown(world, room, fact))
      .map(({ sentence, clauses }) => ({
        step,
        kind: "translation",
        label: written(sentence),
        description: `means: ${translation(clauses)}.`,
      }));
  });
}

const definition = (word: string, meaning = ""): string => `${word} is "${meaning}"`;

/** The explorer's notebook follows the play. A word is settled when only its true meaning fits the evidence. */
function settledWords({ rooms, doors, scrap, order }: World, turns: readonly Turn[]): Remark[] {
  const unsettled = new Set(
    [scrap, ...doors, ...rooms.flatMap(plaquesIn)].flatMap(({ sentence, clauses }) => {
      const meanings = clauses.flatMap((clause) => meaningsOf(clause, order));
      return sentence.flat().map((word, at) => definition(word, meanings[at]));
    }),
  );
  const remarks: Remark[] = [];
  const notebook = new Notebook();
  const { glossary } = notebook;
  glossary.onSettled = (word, { candidates: [meaning], step }) => {
    const description = definition(word, meaning);
    if (unsettled.delete(description)) remarks.push({ step, kind: "insight", label: "Settled", description });
  };

  const beliefs: Theory[][] = [];
  for (const [step, { observation, assessment }] of turns.entries()) {
    const facts = factsOf(observation);
    const backTo = assessment.outcome === "restarted" ? 0 : facts.find(restoredFact.is)?.step;
    if (backTo !== undefined) notebook.returnTo(beliefs[backTo] as Theory[]);
    notebook.read(facts, step);
    glossary.studyAll(EFFORT.passing);
    beliefs.push(notebook.theories);
  }
  return remarks;
}
