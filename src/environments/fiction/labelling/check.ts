import type { FictionGame } from "../game.js";

interface LabelReport {
  /** The walkthrough step on which each checkpoint's text occurs, and on which its condition first holds. */
  checkpoints: {
    id: number;
    milestone: string;
    textStep: number | null;
    stateStep: number | null;
    action: string | null;
  }[];
  problems: string[];
}

const PROBES = ["examine", "take", "ask about"];

export function checkLabels(game: FictionGame): LabelReport {
  const solution = game.solution();
  const environment = game.open({});
  const start = environment.snapshot();
  const turns = [environment.opening, ...solution.map((action) => environment.step(action))];
  const stepOf = (kind: string, id: number): number | null => {
    const step = turns.findIndex(({ assessment }) =>
      assessment.notes.some((n) => n.kind === kind && n.id === String(id)),
    );
    return step < 0 ? null : step;
  };

  const problems: string[] = [];
  const checkpoints = game.story.checkpoints.milestones.map(({ id, description, text }) => {
    const stateStep = stepOf("milestone", id);
    if (stateStep === null) problems.push(`The walkthrough never reaches ${id}.`);
    if (stateStep === 0) problems.push(`${id} holds at the start.`);

    for (const action of probes([description, text ?? ""])) {
      environment.restore(start);
      // Twice, because a "press any key" prompt may swallow the first.
      environment.step(action);
      const [reached] = environment.step(action).assessment.milestones ?? [];
      if (reached !== undefined && stateStep !== 0)
        problems.push(`"${action}" reaches ${reached} from the start.`);
    }
    const action = stateStep ? (solution[stateStep - 1] ?? null) : null;
    return { id, milestone: description, textStep: stepOf("checkpoint", id), stateStep, action };
  });

  for (const { id, filters } of game.story.auditedLabels.values()) {
    for (const filter of filters) {
      if (filter.kind === "stray")
        problems.push(`Label ${id} has the stray filter ${JSON.stringify(filter.text)}.`);
    }
  }
  return { checkpoints, problems };
}

/** Commands that merely mention a checkpoint's phrases, words or word pairs. */
function probes(phrases: readonly string[]): Set<string> {
  const mentions = phrases.flatMap((phrase) => {
    const words = phrase.toLowerCase().match(/[a-z][a-z'-]+/g) ?? [];
    return [words.join(" "), ...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)];
  });
  return new Set(PROBES.flatMap((verb) => mentions.map((mention) => `${verb} ${mention}`)));
}
