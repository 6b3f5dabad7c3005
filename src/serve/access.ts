// Access control. Web pages can reach loopback, so Host and Origin are checked even there.
import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { hostname } from "node:os";
import { InputError } from "../core/errors.js";
import { sha256 } from "../core/files.js";

export const TOKEN_VARIABLE = "TEXTQUESTS_TOKEN";

export interface Access {
  host: string;
  allowHost?: readonly string[];
  token?: string;
}

export interface Refusal {
  status: 401 | 403;
  message: string;
}

export const urlHost = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

const nameOf = (host: string): string => URL.parse(`http://${urlHost(host)}`)?.hostname ?? "";
const isLoopback = (name: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(name);
const digest = (text: string): Buffer => Buffer.from(sha256(text));

/** Returns a check that gives the reason to reject a request, or null. */
export function gate({ host, allowHost = [], token }: Access): (request: IncomingMessage) => Refusal | null {
  const isLocal = isLoopback(nameOf(host));
  if (!isLocal && !token)
    throw new InputError(
      `--host ${host} is open to other machines, so it needs a token. Set ${TOKEN_VARIABLE}.`,
    );
  const names = [host, ...allowHost, ...(isLocal ? [] : [hostname()])].map(nameOf).filter(Boolean);

  return ({ headers, socket, url }) => {
    const name = nameOf(headers.host ?? "");
    const address = nameOf(socket.localAddress?.replace(/^::ffff:/, "") ?? host);
    if (!isLoopback(name) && name !== address && !names.includes(name))
      return { status: 403, message: "Unknown Host header. Allow it with --allow-host." };
    if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== headers.host)
      return { status: 403, message: "Cross-origin requests are not allowed." };
    const given = headers.authorization?.replace(/^bearer +/i, "") ?? "";
    // A container's health check has no token.
    if (token && url !== "/health" && !timingSafeEqual(digest(given), digest(token)))
      return { status: 401, message: `The token is missing or wrong. Send "Authorization: Bearer TOKEN".` };
    return null;
  };
}
