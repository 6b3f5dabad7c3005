import type { Command } from "commander";
import { resultsText } from "../../report/results-text.js";
import { show } from "../../run/api.js";
import { printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command.description("show a run's results, episode by episode").argument("<run>", "a run's name or id");
  printsResult(command, (options, name: string) => show(name, options), resultsText);
}
