import { isAscii } from "node:buffer";
import { MatineeError } from "@matinee/core";
import { analyse } from "chardet";
import { checkLimit } from "../limits.ts";
import { type Source, unpack } from "../sources/source.ts";
import { CR, LF } from "./ascii.ts";

const SAMPLE_BYTES = 16_384;
/** How much of a file decides its dialect. */
export const HEAD_BYTES = 32_768;

/** A source as UTF-8 blocks, with no byte-order mark and with lines that end in LF or CRLF. */
export class Utf8Text {
  /** Settled by the first block that is not plain ASCII, however far into the file it lies. */
  encoding = "utf-8";
  readonly #blocks: AsyncIterable<Buffer>;

  constructor(source: Source, onRead?: (bytes: number) => void) {
    this.#blocks = unpack(source, onRead);
  }

  async *blocks(): AsyncGenerator<Buffer> {
    let endsLinesWithCr: boolean | undefined;
    for await (let block of this.#transcode()) {
      if (endsLinesWithCr === undefined) {
        if (block.toString("utf8", 0, 3) === "\ufeff") block = block.subarray(3);
        endsLinesWithCr = !block.includes(LF) && block.includes(CR);
      }
      yield endsLinesWithCr ? Buffer.from(block.map((byte) => (byte === CR ? LF : byte))) : block;
    }
  }

  async *#transcode(): AsyncGenerator<Buffer> {
    let decoder: TextDecoder | undefined;
    let first = true;
    for await (const block of this.#blocks) {
      const wide = first ? utf16Of(block) : undefined;
      first = false;
      if (!decoder && (wide || !isAscii(block))) {
        decoder = new TextDecoder(wide ?? encodingOf(block));
        this.encoding = decoder.encoding;
      }
      yield decoder && this.encoding !== "utf-8" ? Buffer.from(decoder.decode(block, { stream: true })) : block;
    }
  }
}

/** Told by a byte-order mark, or by the zero half of each of the first two characters. */
function utf16Of([a, b, c, d]: Buffer): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && !b && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (!a && b && !c && d)) return "utf-16be";
  return undefined;
}

function encodingOf(block: Buffer): string {
  if (decodes("utf-8", block)) return "utf-8";
  // chardet is slow, so it sees only the lines that tell encodings apart.
  const lines = block.toString("latin1").split("\n");
  const telling = lines.filter((line) => /[\x80-\xff]/.test(line)).join("\n");
  const sample = Buffer.from(telling.slice(0, SAMPLE_BYTES), "latin1");
  return analyse(sample).find(({ name }) => !name.startsWith("UTF") && decodes(name, block))?.name ?? "windows-1252";
}

function decodes(encoding: string, block: Buffer): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(block, { stream: true });
    return true;
  } catch {
    return false;
  }
}

const IMPOSTORS: [RegExp, string][] = [
  [/^\s*$/, "is empty"],
  [/^version https:\/\/git-lfs/, 'is a Git LFS pointer, not the data. Run "git lfs pull"'],
  [/^\s*<(!doctype|html|head|body|\?xml)/i, "is an HTML or XML page, not a table. A download may have failed"],
  [/^\s*(\{\s*"|\[\s*[{[])/, "is JSON, not a table. Save it as CSV, or as JSON Lines with an object on each line"],
  [/^PAR1\p{Cc}/u, "is Parquet in an archive or a pipe. Unpack it first, or save it as a file"],
  [/\0/, "is a binary file, not a text table. Save it as CSV or .xlsx"],
];

/** Names the things that often turn up in a table's place. */
export function checkIsTable(file: string, head: string): void {
  const impostor = IMPOSTORS.find(([pattern]) => pattern.test(head));
  if (impostor) throw new MatineeError("BAD_DATA", `${file} ${impostor[1]}.`);
}

/** The first lines, whole. */
export async function readHead(source: Source): Promise<string> {
  const blocks: Buffer[] = [];
  let size = 0;
  for await (const block of new Utf8Text(source).blocks()) {
    blocks.push(Buffer.from(block));
    size += block.length;
    if (size <= HEAD_BYTES) continue;
    const head = Buffer.concat(blocks);
    const end = head.indexOf(LF, HEAD_BYTES);
    if (end >= 0) return head.toString("utf8", 0, end + 1);
    checkLimit(source.name, "bytes in a line", size - HEAD_BYTES);
  }
  return Buffer.concat(blocks).toString();
}
