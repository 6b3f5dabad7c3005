// Each door has three clues: where its words are taught, what they mean, and what the whole sentence says.
import { groupBy } from "../../core/collections.js";
import { listed, numbered } from "../generated/grammar.js";
import { meaningsOf, translation, written } from "./language/clause.js";
import type { World } from "./world.js";

export function cluesOf({ rooms, doors, order, region }: World): string {
  const taughtIn = new Map<string, string>();
  const parts = groupBy(rooms, ({ part }) => part);
  const sections = doors.map(({ room, sentence, clauses }, index) => {
    for (const { name, plaques } of parts[index] ?? [])
      for (const meaning of plaques.flatMap(({ teaches }) => teaches)) taughtIn.set(meaning, name);
    const words = sentence.flat();
    const meanings = clauses.flatMap((clause) => meaningsOf(clause, order));
    const sources = new Set(meanings.map((meaning) => taughtIn.get(meaning) ?? (rooms[0]?.name as string)));
    const glossary = new Set(words.map((word, at) => `${word} is "${meanings[at]}"`));
    const clues = [
      `Its words are first used in their present meanings in ${listed([...sources])}.`,
      `The words: ${[...glossary].join(", ")}.`,
      `It opens when ${translation(clauses)}.`,
    ];
    return `The ${region} ${index + 1} door, in ${room}, which reads ${written(sentence)}${numbered(clues)}`;
  });
  return sections.join("\n\n");
}
