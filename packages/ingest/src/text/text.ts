import { isAscii } from "node:buffer";
import { checkLimit } from "../limits.ts";
import { type Source, unpack } from "../sources/source.ts";
import { CR, LF } from "./ascii.ts";
import { encodingOf, utf16Of } from "./encoding.ts";
import { HEAD_BYTES } from "./rows.ts";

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
