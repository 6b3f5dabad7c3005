import type { z } from "zod";
import { runRecord } from "../../store/records.js";
import { findRun } from "../../store/runs.js";
import { Store } from "../../store/store.js";
import { readOptions, storeOptions } from "../options.js";
import { chatOptions } from "./chat.js";
import { type ExportTarget, writeExport } from "./export-file.js";

const options = storeOptions.extend(chatOptions.shape);
export type ExportChatOptions = z.input<typeof options> & Pick<ExportTarget, "out">;

/** Writes a run as training data. */
export async function exportChat(
  name: string,
  { out, ...given }: ExportChatOptions = {},
): ReturnType<typeof writeExport> {
  const { db, onWarning, ...chat } = readOptions(options, given, "exportChat");
  return Store.use(db, { access: "read", onWait: onWarning }, (store) =>
    writeExport(runRecord(store, findRun(store, name)), { out, format: "chat", ...chat }, onWarning),
  );
}
