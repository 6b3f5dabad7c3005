/** Null if the server is away, as it may be for a while. */
export async function textAt(address: string): Promise<string | null> {
  try {
    const answer = await fetch(address, { cache: "no-store" });
    return answer.ok ? await answer.text() : null;
  } catch {
    return null;
  }
}

export async function jsonAt<T>(address: string): Promise<T | null> {
  return JSON.parse((await textAt(address)) ?? "null");
}
