// The system's Chromium and Firefox, for tests of the pages. Scripts use them too: no vitest here.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

function installed(...names: string[]): string | undefined {
  const path = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((each) => existsSync(each));
  if (!path) console.warn(`There is no ${names[0]} on PATH, so its tests of the pages are skipped.`);
  return path;
}

const [chromiumPath, firefoxPath] = [installed("chromium"), installed("firefox-esr", "firefox")];

export const hasChromium = chromiumPath !== undefined;
export const hasFirefox = firefoxPath !== undefined;

export const launch = () => chromium.launch({ executablePath: chromiumPath });

/** Firefox calls nobody. It looks up no name, so give it servers as 127.0.0.1. */
const QUIET = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

/**
 * The channel makes Playwright speak WebDriver BiDi, which is all that a stock Firefox understands. It needs
 * playwright-core 1.64.1: 1.65.2 and 1.66.1 open each page with a command that Firefox 153 ESR does not know.
 */
export const launchFirefox = () =>
  firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath, firefoxUserPrefs: QUIET });

/** For `describe.each`. */
export const BROWSERS = [
  { name: "Chromium", installed: hasChromium, launch },
  { name: "Firefox", installed: hasFirefox, launch: launchFirefox },
];

/** `problems` gathers errors, policy violations and requests that leave the page's server, or the disk. */
export async function openUrl(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage(options);
  const problems: string[] = [];
  const { protocol, host } = new URL(url);
  const isOwn = (other: string) => other.startsWith("data:") || other.startsWith(`${protocol}//${host}/`);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => isOwn(request.url()) || problems.push(request.url()));
  await page.goto(url);
  return { page, problems };
}

/** Opens a file with no network. */
export const openFile = (browser: Browser, path: string, options: BrowserContextOptions = {}) =>
  openUrl(browser, pathToFileURL(path).href, { offline: true, ...options });

/** What axe-core finds serious or critical in the page as it is now, one line for each element. */
export async function seriousFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
    );
}

/** The same in light and dark, on a phone and on a laptop. Only Chromium can be told to be dark. */
export async function seriousFaultsInEachLook(page: Page): Promise<string[]> {
  const faults: string[] = [];
  for (const width of [390, 1280]) {
    for (const colorScheme of ["light", "dark"] as const) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      faults.push(...(await seriousFaults(page)).map((fault) => `${width} px, ${colorScheme}: ${fault}`));
    }
  }
  return faults;
}
