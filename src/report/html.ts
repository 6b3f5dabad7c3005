// What every page shares: markup that escapes by default, the colours, and a shell that can fetch nothing.
import { createHash } from "node:crypto";
import { lazy } from "../core/collections.js";
import { packagePath, readText } from "../core/files.js";
import { printable } from "../core/text.js";

/** Markup, as opposed to text. Only this file makes it. */
class Markup {
  constructor(private readonly markup: string) {}

  toString(): string {
    return this.markup;
  }
}

export type Html = Markup;

/** Lists are joined with nothing between. `false`, `null` and `undefined` leave nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === null || content === undefined) return "";
  return printable(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Every value is escaped unless it is markup already. Attributes must be quoted. */
export function html(literals: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Markup(literals.map((literal, index) => literal + render(values[index])).join(""));
}

/** For markup that a library has built and escaped. */
export function raw(markup: string): Html {
  return new Markup(markup);
}

/** A list for a page's script, which reads it with `JSON.parse(document.getElementById(id).textContent)`. */
export function* jsonScript(id: string, values: Iterable<unknown>): Generator<Html> {
  yield html`<script type="application/json" id="${id}">[`;
  let comma = "";
  for (const value of values) {
    yield raw(comma + JSON.stringify(value).replaceAll("<", "\\u003c"));
    comma = ",";
  }
  yield raw("]</script>");
}

const bundle = (name: string): (() => string) =>
  lazy(() => readText(packagePath("dist", "report", "browser", `${name}.js`)));

/** The pages' scripts, as the build has bundled them from `browser/`. */
export const SCRIPTS = { site: bundle("site"), replay: bundle("replay") };

const BASE_CSS = `
:root {
  color-scheme: light dark;
  --page: #fbfaf7; --panel: #ffffff; --shade: #f1efe9; --line: #dedad0;
  --ink: #1f2328; --muted: #62666d; --accent: #1d5fb8;
  --good: #1a7345; --warn: #8f5b00; --bad: #b82e2e; --mark: #ffe58a;
  --sans: system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14161a; --panel: #1c1f25; --shade: #252932; --line: #353a45;
    --ink: #e6e7ea; --muted: #9da3ae; --accent: #7db1ff;
    --good: #5fce92; --warn: #e6b450; --bad: #ff8585; --mark: #6b5410;
  }
}
*, ::before, ::after { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 var(--sans); }
a { color: var(--accent); }
code, kbd, pre { font-family: var(--mono); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
`;

export interface Page {
  title: string;
  /** Our own code, never a user's text. It follows the shared colours, which it can use as variables. */
  css?: string;
  /** In parts, as a very long episode is more than one string can hold. */
  body: Iterable<Content>;
  /** Our own code, never a user's text. It runs after the body, and no other script can. */
  script?: string;
  /** It may ask its own server for news. */
  live?: boolean;
}

/** A whole document. Unless it is live, it can make no request, so it reads the same from disk with no network. */
export function* page({ title, css = "", body, script, live }: Page): Generator<string> {
  const policy = [
    "default-src 'none'",
    // Charts style their own elements. A style can leak nothing when nothing can be fetched.
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(live ? ["connect-src 'self'"] : []),
    ...(script ? [`script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`] : []),
  ].join("; ");
  yield html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="textquests">
<meta http-equiv="Content-Security-Policy" content="${raw(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${raw(BASE_CSS + css)}</style>
</head>
<body>
`.toString();
  for (const part of body) yield render(part);
  yield html`
${script && html`<script>${raw(script)}</script>`}
</body>
</html>
`.toString();
}
