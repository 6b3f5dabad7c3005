import { packagePath, readText } from "./files.js";

export const VERSION: string = JSON.parse(readText(packagePath("package.json"))).version;
