import type { Command } from "commander";
import { textTable } from "../../core/text.js";
import { type TagOptions, tag } from "../../run/api.js";
import { list, pair, printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("show or change a run's label and tags")
    .argument("<run>", "a run's name or id")
    .argument("[key=value...]", "tags to set", pair)
    .option("--label <text>", 'the player\'s name in reports; "" removes it')
    .option("--remove <a,b>", "tags to remove", list);
  printsResult(
    command,
    ({ label, ...options }: TagOptions, name: string, tags: TagOptions["tags"]) =>
      tag(name, { ...options, label: label === "" ? null : label, tags: { ...tags } }),
    ({ name, label = "-", tags = {} }) =>
      textTable([["Run", name], ["Label", label], ...Object.entries(tags)], 2),
  );
}
