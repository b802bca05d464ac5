import { isUtf8 } from "node:buffer";
import type { ItemInfo } from "@matinee/core";
import { describesItems } from "../catalogue/item-info.ts";
import type { Fault } from "../faults.ts";
import { IdTable } from "../schema/id-table.ts";
import type { RowCounts } from "../schema/rows.ts";
import type { Dialect } from "./dialect.ts";
import { readFast } from "./fast-reader.ts";
import { readGeneral } from "./general-reader.ts";
import { ItemDescriber } from "./item-describer.ts";
import type { Slot } from "./slot.ts";

/** What a parser found in a chunk. The rows are in the chunk's slot, with ids numbered as that parser numbers them. */
export interface ParsedChunk extends RowCounts {
  readonly newUsers: string[];
  readonly newItems: string[];
  /** When the file has titles or genres. */
  readonly newInfo?: [id: string, info: ItemInfo][];
}

/** Parses any of a file's chunks, in file order, remembering the ids that it has already reported. */
export class ChunkParser {
  readonly #dialect: Dialect;
  readonly #userIds = new IdTable();
  readonly #itemIds = new IdTable();
  readonly #describer?: ItemDescriber;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
    if (describesItems(dialect.positions)) this.#describer = new ItemDescriber(dialect);
  }

  parse({ bytes, rows }: Slot): ParsedChunk | Fault {
    const chunk = Buffer.from(bytes.buffer, 0, bytes.length);
    if (!isUtf8(chunk)) return mixedEncodings(chunk);
    const job = [chunk, this.#dialect, this.#userIds, this.#itemIds, rows] as const;
    const describer = this.#describer;
    const rowStarts = describer && [];
    const fast = readFast(...job, rowStarts);
    if (fast && rowStarts) describer?.seeLines(chunk, rows.items.subarray(0, fast.count), rowStarts);
    const tally = fast ?? readGeneral(...job, describer && ((item, record) => describer.see(item, record)));
    if ("problem" in tally) return tally;
    return {
      ...tally,
      newUsers: this.#userIds.takeNew(),
      newItems: this.#itemIds.takeNew(),
      newInfo: describer?.takeNew(),
    };
  }
}

function mixedEncodings(chunk: Buffer): Fault {
  const lines = chunk.toString("latin1").split("\n");
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  return { line, problem: "this line is not UTF-8, though earlier ones are" };
}
