import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { APIS, KEY, open, serve, setup } from "./setup.js";

beforeEach(() => {
  for (const name of ["https_proxy", "http_proxy", "no_proxy", "NO_PROXY"]) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

/** The environment's proxy. It answers requests for a tunnel with these statuses in turn. */
async function useProxy(...statuses: number[]) {
  const seen: { target?: string; headers: object }[] = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    seen.push({ target: url, headers });
    socket.end(`HTTP/1.1 ${statuses.shift()} No\r\n\r\n`);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const address = `http://ada:sesame@127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  for (const name of ["HTTPS_PROXY", "HTTP_PROXY"]) vi.stubEnv(name, address);
  return seen;
}

async function overHttps(provider: string) {
  const { host } = new URL((await serve(["north"])).url);
  return { host, ...(await open({ provider, name: "toy", baseUrl: `https://${host}` })) };
}

test.each(APIS)(
  "%s asks the proxy for a tunnel, retries its outage and stops at its refusal",
  async (api) => {
    const seen = await useProxy(503, 407);
    const { host, ask } = await overHttps(api);
    const stopped = await ask().catch((error) => error);
    expect(stopped.message).toMatch(/407.*Check HTTPS_PROXY/);
    expect(stopped.message).not.toContain("sesame");
    expect(seen).toMatchObject(
      Array(2).fill({ target: host, headers: { "proxy-authorization": `Basic ${btoa("ada:sesame")}` } }),
    );
    expect(JSON.stringify(seen)).not.toContain(KEY);
  },
);

test("a host in NO_PROXY is called directly", async () => {
  const seen = await useProxy(407);
  vi.stubEnv("NO_PROXY", "localhost,127.0.0.1");
  await expect((await overHttps("openai")).ask()).rejects.toThrow(/the server's certificate/);
  expect(seen).toEqual([]);
});

test("plain HTTP never goes through the proxy", async () => {
  const seen = await useProxy(407);
  expect((await (await setup("openai")).ask()).text).toBe("north");
  expect(seen).toEqual([]);
});

test.each(["ada:sesame@proxy:3128", "127.0.0.1:3128"])(
  "HTTPS_PROXY=%s is refused, unquoted",
  async (value) => {
    vi.stubEnv("HTTPS_PROXY", value);
    await expect(overHttps("openai")).rejects.toThrow(/^HTTPS_PROXY is not an address\. Write it like \S+$/);
    expect((await (await setup("openai")).ask()).text).toBe("north");
  },
);
