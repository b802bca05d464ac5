import { MatineeError } from "@matinee/core";
import { faultError } from "../faults.ts";
import { findSeparator, isBlank, parseRecords } from "./records.ts";

/** How much of a file decides its dialect. */
export const HEAD_BYTES = 32_768;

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

/** All the rows of a small table, header included, with fields trimmed. */
export function rowsIn(file: string, text: string): { rows: string[][]; separator: string } {
  const head = text.slice(0, HEAD_BYTES);
  checkIsTable(file, head);
  const separator = findSeparator(head, 2);
  const { records, fault } = parseRecords(text, separator);
  if (fault) throw faultError(file, fault);
  return { rows: records.filter((record) => !isBlank(record)), separator };
}
