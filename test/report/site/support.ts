import { parse } from "csv-parse/sync";
import { expect, onTestFinished } from "vitest";
import { openUrl } from "../../support/browser.js";

export const PHONE = { viewport: { width: 390, height: 700 } };

export const csvRows = (text: string): Record<string, string>[] => parse(text, { columns: true });

/** The test fails if the page throws, or asks another server for anything. */
export async function visit(browser, url: string, options = {}) {
  const { page, problems } = await openUrl(browser, url, options);
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  return page;
}
