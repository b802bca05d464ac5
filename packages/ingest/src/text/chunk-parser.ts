import { isUtf8 } from "node:buffer";
import type { Fault } from "../faults.ts";
import { describesItems } from "../schema/descriptions.ts";
import type { ParsedChunk } from "../schema/rows.ts";
import type { Dialect } from "./dialect.ts";
import { readFast } from "./fast-reader.ts";
import { readGeneral } from "./general-reader.ts";
import { IdTables } from "./id-table.ts";
import { ItemDescriber } from "./item-describer.ts";
import type { Slot } from "./slot.ts";

/** Parses any of a file's chunks, in file order, remembering the ids that it has already reported. */
export class ChunkParser {
  readonly #dialect: Dialect;
  readonly #tables = new IdTables();
  readonly #describer?: ItemDescriber;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
    if (describesItems(dialect.positions)) this.#describer = new ItemDescriber(dialect);
  }

  parse({ bytes, rows }: Slot): ParsedChunk | Fault {
    const chunk = Buffer.from(bytes.buffer, 0, bytes.length);
    if (!isUtf8(chunk)) return mixedEncodings(chunk);
    const job = [chunk, this.#dialect, this.#tables, rows] as const;
    const describer = this.#describer;
    const rowStarts = describer && [];
    const fast = readFast(...job, rowStarts);
    if (fast && rowStarts) describer?.seeLines(chunk, rows.items.subarray(0, fast.count), rowStarts);
    const tally = fast ?? readGeneral(...job, describer && ((item, record) => describer.see(item, record)));
    if ("problem" in tally) return tally;
    return {
      ...tally,
      newIds: this.#tables.takeNew(),
      descriptions: describer?.takeNew(),
    };
  }
}

function mixedEncodings(chunk: Buffer): Fault {
  const lines = chunk.toString("latin1").split("\n");
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  return { line, problem: "this line is not UTF-8, though earlier ones are" };
}
