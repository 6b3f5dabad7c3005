#!/usr/bin/env node
import { VERSION } from "../core/version.js";

const args = process.argv.slice(2);
// Scripts call this often, so it loads nothing else.
if (args.length === 1 && args[0] === "--version") console.log(VERSION);
else await (await import("./program.js")).main(args);
