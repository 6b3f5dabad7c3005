// Who may talk to the server. A web page can reach loopback, so the Host and the Origin are checked even there.
import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { hostname } from "node:os";
import { InputError } from "../core/errors.js";
import { sha256 } from "../core/files.js";

export const TOKEN_VARIABLE = "TEXTQUESTS_TOKEN";

export interface Access {
  host: string;
  /** Further names by which clients reach the server. */
  allowHost?: readonly string[];
  token?: string;
}

export interface Refusal {
  status: 401 | 403;
  message: string;
}

/** As it stands in a URL. */
export const urlHost = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

const nameOf = (host: string): string => URL.parse(`http://${urlHost(host)}`)?.hostname ?? "";
const isLoopback = (name: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(name);
const digest = (text: string): Buffer => Buffer.from(sha256(text));

/** Gives the reason to turn a request away, if there is one. */
export function gate({ host, allowHost = [], token }: Access): (request: IncomingMessage) => Refusal | null {
  const isLocal = isLoopback(nameOf(host));
  if (!isLocal && !token)
    throw new InputError(
      `--host ${host} lets other machines in, so it needs a token. Set ${TOKEN_VARIABLE}.`,
    );
  const names = [host, ...allowHost, ...(isLocal ? [] : [hostname()])].map(nameOf).filter(Boolean);

  return ({ headers, socket, url }) => {
    const name = nameOf(headers.host ?? "");
    const address = nameOf(socket.localAddress?.replace(/^::ffff:/, "") ?? host);
    if (!isLoopback(name) && name !== address && !names.includes(name))
      return { status: 403, message: "That Host is not this server's. --allow-host adds a name." };
    if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== headers.host)
      return { status: 403, message: "A page from another Origin may not use this server." };
    const given = headers.authorization?.replace(/^bearer +/i, "") ?? "";
    // A container's health check has no token.
    if (token && url !== "/health" && !timingSafeEqual(digest(given), digest(token)))
      return { status: 401, message: `The token is missing or wrong. Send "Authorization: Bearer TOKEN".` };
    return null;
  };
}
