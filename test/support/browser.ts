// The system's Chromium, for tests of the pages. Scripts use it too: no vitest here.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export const hasChromium = executablePath !== undefined;
if (!hasChromium) console.warn("There is no chromium on PATH, so the tests of the pages are skipped.");

export const launch = () => chromium.launch({ executablePath });

/** Opens a file with no network. `problems` gathers errors, policy violations and requests that leave the disk. */
export async function openFile(browser: Browser, path: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  return { page, problems };
}
