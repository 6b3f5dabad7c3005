import type { Command } from "commander";
import { sum } from "../../core/collections.js";
import { episodeLabel } from "../../core/record.js";
import { nameSome, plural } from "../../core/text.js";
import { verify } from "../../run/api.js";
import type { Difference, Verification, Verified } from "../../run/records/verify.js";
import { movedOption, printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

const CONTEXT_CHARS = 60;

export function define(command: Command): void {
  command
    .description("replay a run without a model, and check its text and scores")
    .argument("<run|file>", "a run's name or id, or an exported file")
    .addOption(movedOption());
  const check = async (options: object, target: string): Promise<Verification> => {
    const verification = await verify(target, options);
    if (!verification.verified) process.exitCode = 1;
    return verification;
  };
  printsResult(command, check, verificationText);
}

function verificationText({ run, planned, episodes }: Verification): string {
  const failed = episodes.filter(({ difference }) => difference);
  const stale = [...new Set(episodes.flatMap(({ game, staleScores }) => (staleScores ? game : [])))];
  const unchecked = new Set(episodes.flatMap(({ game, uncheckedWorld }) => (uncheckedWorld ? game : [])));
  const steps = plural(sum(episodes.map((episode) => episode.steps)), "step");
  const finished = `${episodes.filter((episode) => episode.finished && !episode.discarded).length} of ${planned} finished`;
  return [
    ...failed.map(describe),
    failed.length > 0
      ? `${run} is NOT verified: ${failed.length} of ${plural(episodes.length, "episode")} differ.`
      : `${run} is verified${stale.length + unchecked.size > 0 ? " in its play only" : ""}: ${plural(episodes.length, "episode")} and ${steps} play as recorded (${finished}).`,
    stale.length > 0 &&
      `The scores of ${nameSome(stale)} are NOT checked, because they used other labels. \`textquests rescore\` recomputes them.`,
    unchecked.size > 0 &&
      `The stored worlds of ${nameSome([...unchecked])} are NOT checked, because another version of the generator made them.`,
  ]
    .filter(Boolean)
    .join("\n");
}

function describe({ difference, ...key }: Verified): string {
  const { step, field, recorded, replayed } = difference as Difference;
  if (field === "checksum") return `${episodeLabel(key)}: step ${step} was edited after it was exported.`;
  if (field === "world")
    return `${episodeLabel(key)}: the stored world is not the one that its name generates.`;
  const [was = "", is = ""] = [recorded, replayed].map((value) => JSON.stringify(value) ?? "nothing");
  let common = 0;
  while (common < was.length && was[common] === is[common]) common++;
  const start = Math.max(0, common - CONTEXT_CHARS / 2);
  const excerpt = (text: string): string =>
    `${start > 0 ? "…" : ""}${text.slice(start, common + CONTEXT_CHARS)}${text.length > common + CONTEXT_CHARS ? "…" : ""}`;
  return [
    `${episodeLabel(key)}: step ${step} differs in ${field}.`,
    `  recorded: ${excerpt(was)}`,
    `  replayed: ${excerpt(is)}`,
  ].join("\n");
}
