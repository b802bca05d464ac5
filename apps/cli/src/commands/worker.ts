import { threadCount } from "@matinee/core/node";
import { startWorker } from "@matinee/queue";
import type { OutputFlags } from "../flags/common.ts";
import { plain } from "../output/text.ts";

export async function worker(flags: OutputFlags & { readonly queue: string }): Promise<void> {
  // Any job under way goes to another worker, so there is nothing to finish first.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  await startWorker(flags.queue, {
    processor: new URL("./queue-processor.js", import.meta.url),
    threads: threadCount(flags),
    note: (message) => flags.quiet || console.error(plain(message)),
  });
}
