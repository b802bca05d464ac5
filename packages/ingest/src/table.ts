import { faultError } from "./faults.ts";
import { checkLimit } from "./limits.ts";
import { loadParquetTable } from "./parquet/parquet.ts";
import { fileSource, type Source } from "./sources/source.ts";
import { findSeparator, isBlank, parseRecords } from "./text/records.ts";
import { checkIsTable, HEAD_BYTES, Utf8Text } from "./text/text.ts";

/** All the rows of a small table, in Parquet or in text of any encoding and separator, header included, with fields trimmed. */
export async function readTable(path: string): Promise<string[][]> {
  return loadTable(await fileSource(path));
}

export async function loadTable(source: Source): Promise<string[][]> {
  return (await loadRows(source)).rows;
}

/** With the separator, where the table is text. */
export async function loadRows(source: Source): Promise<{ rows: string[][]; separator?: string }> {
  if (source.parquetParts) return { rows: await loadParquetTable(source.name, source.parquetParts) };
  const blocks: Buffer[] = [];
  let size = 0;
  for await (const block of new Utf8Text(source).blocks()) {
    size += block.length;
    checkLimit(source.name, "bytes in a table", size);
    blocks.push(Buffer.from(block));
  }
  const text = Buffer.concat(blocks);
  const head = text.toString("utf8", 0, HEAD_BYTES);
  checkIsTable(source.name, head);
  const separator = findSeparator(head, 2);
  const { records, fault } = parseRecords(text, separator);
  if (fault) throw faultError(source.name, fault);
  return { rows: records.filter((record) => !isBlank(record)), separator };
}
