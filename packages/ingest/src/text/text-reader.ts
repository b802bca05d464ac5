import { basename } from "node:path";
import { MatineeError } from "@matinee/core";
import { threadCount } from "@matinee/core/node";
import { faultError } from "../faults.ts";
import { Assembler, type Scan, type ScanJob } from "../schema/assembler.ts";
import type { LayoutRequest } from "../schema/layout.ts";
import { checkIntact, expectedBytes, type Source } from "../sources/source.ts";
import { cutChunks } from "./chunks.ts";
import { type Dialect, findDialect } from "./dialect.ts";
import { inlineParser, type Parser, workerParser } from "./parsers.ts";
import { checkIsTable } from "./rows.ts";
import { fillSlot, type Slot } from "./slot.ts";
import { readHead, Utf8Text } from "./text.ts";

const CHUNK_BYTES = 2 << 20;
/** Below this much work, a thread takes longer to start than it saves. */
const CHUNKS_PER_WORKER = 4;
/** More would only wait for the thread that feeds them. */
const MAX_WORKERS = 8;
/** One being parsed and the next at hand. */
const CHUNKS_IN_FLIGHT = 2;

/** Reads a text table a chunk at a time, on threads if it is large. */
export async function scanText(
  source: Source,
  request: LayoutRequest,
  job: ScanJob,
  chunkBytes: number = CHUNK_BYTES,
): Promise<Scan> {
  try {
    const head = await readHead(source);
    checkIsTable(source.name, head);
    return await scanRows(source, findDialect(source.name, head, request), job, chunkBytes);
  } catch (error) {
    if (error instanceof MatineeError && error.code === "BAD_DATA") await checkIntact(source, job.signal);
    throw error;
  }
}

async function scanRows(source: Source, dialect: Dialect, job: ScanJob, chunkBytes: number): Promise<Scan> {
  const task = `Reading ${basename(source.name)}`;
  const text = new Utf8Text(source, (done) => job.onProgress?.({ task, done, total: source.size }));
  const assembler = new Assembler(source.name, dialect, expectedBytes(source));
  const worthwhile = Math.floor(expectedBytes(source) / chunkBytes / CHUNKS_PER_WORKER);
  const workers = Math.min(threadCount(job), worthwhile, MAX_WORKERS);
  const parsers = workers > 1 ? Array.from({ length: workers }, () => workerParser(dialect)) : [inlineParser(dialect)];
  job.onStart?.(dialect);

  const inFlight: { parser: number; slot: Slot; parsed: ReturnType<Parser["parse"]> }[] = [];
  let spent: Slot | undefined;
  let sent = 0;
  let lines = dialect.headerLines - (source.addedLines ?? 0);
  const appendOldest = async (): Promise<void> => {
    const [{ parser, slot, parsed }] = inFlight.splice(0, 1);
    const result = await parsed;
    job.signal?.throwIfAborted();
    if ("problem" in result) throw faultError(source.name, result, lines);
    assembler.append(parser, slot.rows, slot.bytes.length, result);
    lines += result.lines;
    spent = slot;
  };
  try {
    for await (const chunk of cutChunks(source.name, text.blocks(), dialect, chunkBytes)) {
      const parser = sent++ % parsers.length;
      const slot = fillSlot(chunk, dialect, spent);
      const parsed = parsers[parser].parse(slot);
      // A failure is thrown when its turn comes, and must not count as unhandled before then.
      parsed.catch(() => {});
      if (inFlight.push({ parser, slot, parsed }) > CHUNKS_IN_FLIGHT * parsers.length) await appendOldest();
    }
    while (inFlight.length > 0) await appendOldest();
  } finally {
    await Promise.all(parsers.map((parser) => parser.close()));
  }
  return { ...assembler.finish(), text: { encoding: text.encoding, separator: dialect.separator } };
}
