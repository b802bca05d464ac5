import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Dataset } from "@matinee/core";
import { type DataFacts, fileJournal, type Journal } from "@matinee/eval";

/** Keeps finished trials under the output folder, for as long as the build, the data and `splits` stay the same. */
export function journalIn(out: string, facts: DataFacts, { catalogue, userInfo }: Dataset, splits?: object): Journal {
  const attributes = createHash("sha256")
    .update(JSON.stringify([[...(catalogue ?? [])], [...(userInfo ?? [])]]))
    .digest("hex");
  return fileJournal(join(out, "trials"), { data: facts.fingerprint, feedback: facts.feedback, attributes, splits });
}
