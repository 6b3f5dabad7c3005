import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { type Dispatcher, EnvHttpProxyAgent, errors, interceptors, request } from "undici";
import { type Job, MEGABYTE } from "./job.js";

export async function download(url: string, file: string, job: Job): Promise<void> {
  const { stallTimeoutMs } = job.limits;
  const agent = new EnvHttpProxyAgent();
  try {
    const response = await request(url, {
      dispatcher: agent.compose(interceptors.redirect({ maxRedirections: 10 })),
      headersTimeout: stallTimeoutMs,
      bodyTimeout: stallTimeoutMs,
      signal: job.signal,
    });
    await pipeline(response.body, () => receive(response, job), createWriteStream(file));
  } catch (error) {
    if (error instanceof errors.HeadersTimeoutError || error instanceof errors.BodyTimeoutError) {
      throw new Error(`the server sent nothing for ${stallTimeoutMs / 1000} s. Try again`);
    }
    if (brokeOff(error)) throw new Error("the download broke off. Try again");
    // A host with several addresses fails with an AggregateError, which has no message.
    throw error instanceof AggregateError ? error.errors[0] : error;
  } finally {
    await agent.destroy();
  }
}

async function* receive(response: Dispatcher.ResponseData, job: Job): AsyncGenerator<Buffer> {
  const { statusCode, headers, body } = response;
  if (statusCode >= 300 && statusCode < 400) throw new Error("the server's redirects lead to no file");
  if (statusCode !== 200) {
    throw new Error(
      `the server answered HTTP ${statusCode}. Check the address, or install from a local copy`,
    );
  }
  if (/^text\/html/i.test(String(headers["content-type"]))) {
    throw new Error("the server sent a web page, not a zip. Give the address of the file itself");
  }

  const totalBytes = Number(headers["content-length"]) || null;
  const { maxDownloadMegabytes } = job.limits;
  const advanceTo = (doneBytes: number): void => {
    if ((totalBytes ?? doneBytes) > maxDownloadMegabytes * MEGABYTE) {
      throw new Error(`the download is over the limit of ${maxDownloadMegabytes} MB`);
    }
    job.onProgress?.({ phase: "download", doneBytes, totalBytes });
  };

  let doneBytes = 0;
  advanceTo(doneBytes);
  for await (const chunk of body) {
    doneBytes += chunk.length;
    advanceTo(doneBytes);
    yield chunk;
  }
}

function brokeOff(error: unknown): boolean {
  return (
    error instanceof errors.SocketError ||
    error instanceof errors.ResponseContentLengthMismatchError ||
    (error as NodeJS.ErrnoException).code === "ECONNRESET"
  );
}
