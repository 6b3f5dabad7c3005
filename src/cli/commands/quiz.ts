import { type Command, Option } from "commander";
import { FORMATS } from "../../core/agent.js";
import { answerText } from "../../core/quiz.js";
import { episodeLabel } from "../../core/record.js";
import { forecastQuiz, type ListedQuestion, type QuizOptions, quiz, quizQuestions } from "../../run/api.js";
import { DEFAULT_STOPS, MAX_STOPS } from "../../run/operations/quizzing.js";
import { drive } from "../drive.js";
import { given, integer, list } from "../options.js";
import { printAs } from "../output.js";
import { environmentWithKeys, modelOptions, oneModel, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";
import { forecastText, sweepOptions } from "../sweep.js";

export const group: Definition["group"] = "Evaluate";

type Flags = WithModels<QuizOptions> & {
  questions?: boolean;
  dryRun?: boolean;
  tag?: Record<string, string>;
};

const optionsOf = ({ questions: _, dryRun: __, model, tag, ...flags }: Flags): QuizOptions => ({
  ...flags,
  model: oneModel(model),
  tags: tag,
});

const listing = (questions: readonly ListedQuestion[]): string =>
  questions
    .map(
      (each) =>
        `${episodeLabel({ ...each, seed: 0 })}, step ${each.step}: ${each.question}\n  ${answerText(each)}`,
    )
    .join("\n") || "The history settles no question.";

export function define(command: Command): void {
  command
    .description("ask a model what it carried, saw and walked, at steps along a stored run")
    .argument("<run>", "a run's name or id");
  modelOptions(command)
    .addOption(
      new Option("--format <format>", "the reply format, if no model played the run (default: json)").choices(
        FORMATS,
      ),
    )
    .option("--games <a,b>", "only these games (default: all that have questions)", list)
    .option(
      "--stops <n>",
      "stops in each episode, with one question of each kind",
      integer(1, MAX_STOPS),
      DEFAULT_STOPS,
    )
    .option("--kinds <a,b>", "only these kinds of question (default: all)", list)
    .option("--seed <n>", "chooses the steps and the questions", integer(0, 2 ** 31 - 1), 1)
    .option("--questions", "list the questions with their answers, and call nothing");
  sweepOptions(command, "RUN-quiz").action(async (name: string) => {
    const { json, ...flags } = given<Flags>(command);
    if (flags.questions) return printAs(json, await quizQuestions(name, optionsOf(flags)), listing);
    if (flags.dryRun)
      return printAs(
        json,
        await forecastQuiz(name, { ...optionsOf(flags), env: environmentWithKeys() }),
        forecastText,
      );
    return drive<Flags>(command, ({ person: _, ...options }) => quiz(name, optionsOf(options)));
  });
}
