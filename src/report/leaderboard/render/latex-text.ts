// Text in LaTeX: escaping it, estimating its width, and letting it wrap.
import { sum } from "../../../core/collections.js";
import { printableLine } from "../../../core/text.js";

const SYMBOLS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "`": "\\textasciigrave{}",
  "|": "\\textbar{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  '"': "\\texttt{\\char34}",
  "≈": "$\\approx$",
  "≥": "$\\geq$",
};

/** What pdfLaTeX can set in its default encoding. */
const SETTABLE = /[ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿĆćČčŁłŃńŘřŚśŠšŹ-ž–—‘’“”…]/;

/** Escapes text. A character that pdfLaTeX cannot set is replaced by its code point. */
export function latex(text: string): string {
  const escaped = [...printableLine(text).normalize()].map((char) => {
    if (char in SYMBOLS) return SYMBOLS[char];
    if ("&%$#_{}".includes(char)) return `\\${char}`;
    const code = char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return SETTABLE.test(char) ? char : `[U+${code}]`;
  });
  return escaped.join("").replace(/-(?=-)/g, "-{}");
}

/** A word longer than this, such as a model's name or a URL, may be broken. */
const LONGEST_WORD = 16;

export const breakable = (text: string): string =>
  text
    .split(" ")
    .map((word) =>
      word.length > LONGEST_WORD ? (word.match(/[^/_.:=&?-]{1,12}[/_.:=&?-]*|[/_.:=&?-]+/gu) ?? []) : [word],
    )
    .map((pieces) => pieces.map(latex).join("\\allowbreak{}"))
    .join(" ");

/** In points, at the size of a footnote. It errs on the wide side. */
export function widthOf(text: string): number {
  const widths = [...text].map((char) => {
    if (!SETTABLE.test(char) && !(char in SYMBOLS)) return 38;
    return /[ ,.:;'|[\]il]/.test(char) ? 2.9 : /[A-Zmw%&@#<>≈≥]/.test(char) ? 7.5 : 4.6;
  });
  return sum(widths);
}

/** Text that is wider than `width` points wraps. */
export const boxed = (text: string, width: number, align = "raggedright"): string =>
  widthOf(text) <= width
    ? latex(text)
    : `\\parbox[t]{${Math.floor(width)}pt}{\\${align}{}${breakable(text)}\\strut}`;
