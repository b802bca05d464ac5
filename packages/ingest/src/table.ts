import { faultError } from "./faults.ts";
import { loadParquetTable } from "./parquet/parquet.ts";
import { tableSource } from "./sources/locate.ts";
import { gather, type Source } from "./sources/source.ts";
import { findSeparator, isBlank, parseRecords } from "./text/records.ts";
import { checkIsTable, HEAD_BYTES, Utf8Text } from "./text/text.ts";

/** All the rows of a small table, in any format, header included, with fields trimmed. */
export async function readTable(path: string): Promise<string[][]> {
  return loadTable(await tableSource(path));
}

export async function loadTable(source: Source): Promise<string[][]> {
  return (await loadRows(source)).rows;
}

/** With the separator, where the table is text. */
export async function loadRows(source: Source): Promise<{ rows: string[][]; separator?: string }> {
  const { name, parquetParts } = source;
  if (parquetParts) return { rows: await loadParquetTable(name, parquetParts).finally(source.checkUnchanged) };
  const text = await gather(name, new Utf8Text(source).blocks());
  const head = text.toString("utf8", 0, HEAD_BYTES);
  checkIsTable(name, head);
  const separator = findSeparator(head, 2);
  const { records, fault } = parseRecords(text, separator);
  if (fault) throw faultError(name, fault);
  return { rows: records.filter((record) => !isBlank(record)), separator };
}
