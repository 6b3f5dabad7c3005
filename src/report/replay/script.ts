import { dirname, join } from "node:path/posix";
import { browserScript } from "../html.js";

const IMPORT = /^import \{[^}]*\} from "(\.[^"]+)\.js";\n/gm;

/**
 * A file of `browser/` after all that it imports, as one script, since a page can load nothing. They share one
 * scope, in which a name that two of them declare is an error.
 */
export function scriptWithImports(entry: string): string {
  const added = new Set<string>();
  const add = (name: string): string => {
    if (added.has(name)) return "";
    added.add(name);
    return browserScript(name)
      .replace(IMPORT, (_, path: string) => add(join(dirname(name), path)))
      .replace(/^export /gm, "");
  };
  return `"use strict";\n{\n${add(entry)}}`;
}
