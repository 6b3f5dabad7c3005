/** Half a surrogate pair would not survive the database, and a resumed run would then send other bytes. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

export function clip(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : wellFormed(`${text.slice(0, maxChars - 1)}…`);
}
