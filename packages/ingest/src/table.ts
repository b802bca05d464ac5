import { loadParquetTable } from "./parquet/parquet.ts";
import { tableSource } from "./sources/locate.ts";
import { gather, type Source } from "./sources/source.ts";
import { rowsIn } from "./text/rows.ts";
import { Utf8Text } from "./text/text.ts";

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
  return rowsIn(name, (await gather(name, new Utf8Text(source).blocks())).toString());
}
