import { once } from "node:events";
import type { Server } from "node:http";
import type { ListenOptions } from "node:net";
import { InputError } from "../core/errors.js";

export async function listen(server: Server, options: ListenOptions): Promise<void> {
  await once(server.listen(options), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new InputError(`Port ${options.port} is in use. Choose another with --port, or 0 for a free one.`);
  });
}
