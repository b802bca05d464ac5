import { MatineeError } from "@matinee/core";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";
import { memberName } from "./archive.ts";
import { BYTES_PER_CELL, csvSource, ROWS_PER_BATCH } from "./as-csv.ts";
import { gather, type Source, unpack } from "./source.ts";

/** An .xlsx file is a zip of XML files. */
export function isWorkbook(archive: Source, members: Source[]): boolean {
  return members.some(({ name }) => name === memberName(archive, "xl/workbook.xml"));
}

/** The sheets that hold something. Those of one column, which tend to be notes, count only if there is no other. */
export async function listSheets(workbook: Source, members: Source[]): Promise<Source[]> {
  // The library checks no checksum, and unpacks everything into memory.
  for (const member of members) {
    checkLimit(member.name, "bytes in a table", member.size);
    for await (const _ of unpack(member));
  }
  const { default: readWorkbook } = await import("read-excel-file/node");
  const bytes = await gather(workbook.name, unpack(workbook));
  const sheets = await readWorkbook(bytes, { parseNumber: numberText }).catch((error) => {
    throw readError(workbook.name, error);
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (filled.length === 0) throw new MatineeError("BAD_DATA", `${workbook.name} is empty.`);
  const wide = filled.filter(({ data }) => data[0].length > 1);
  return (wide.length > 0 ? wide : filled).map(({ sheet, data }) => {
    const size = data.length * data[0].length * BYTES_PER_CELL;
    return csvSource({ name: memberName(workbook, sheet), size, format: "xlsx" }, function* () {
      for (let at = 0; at < data.length; at += ROWS_PER_BATCH) {
        yield data.slice(at, at + ROWS_PER_BATCH).map((row) => row.map(cellText));
      }
    });
  });
}

/** A whole number keeps every digit, since it may be an id. Others lose the noise of 4.0999999999999996. */
function numberText(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(stored));
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  // A time is stored as a fraction of a day, which the library rounds down: 10:00 may come as 09:59:59.999.
  return new Date(Math.round(cell.getTime() / 10) * 10).toJSON() ?? "#DATE!";
}
