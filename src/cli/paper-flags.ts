const RENAMED = new Map([
  ["--game_name", "--games"],
  ["--max_steps", "--max-steps"],
  ["--max_concurrent", "--concurrency"],
  ["--model_config_file", "--models-config"],
  ["--models_config", "--models-config"],
]);

const TRUTH = /^(?:(true|1)|false|0)$/i;

/** Translates the flags of the TextQuests authors' harness into ours. */
export function translateReferenceFlags(args: readonly string[]): string[] {
  const rest = [...args];
  const translated: string[] = [];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [flag = "", attached] = arg.split(/=(.*)/s);
    if (flag === "--with_clues") {
      const value = attached ?? (TRUTH.test(rest[0] ?? "") ? rest.shift() : undefined) ?? "true";
      translated.push(
        "--clues",
        value.replace(TRUTH, (_, yes) => (yes ? "yes" : "no")),
      );
    } else translated.push((RENAMED.get(flag) ?? flag) + arg.slice(flag.length));
  }
  return translated;
}
