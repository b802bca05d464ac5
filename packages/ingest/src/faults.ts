import { MatineeError } from "@matinee/core";

/** What is wrong at one place in a piece of text. Plain data, so that it can leave a worker. */
export interface Fault {
  /** Counted from 1 at the start of the piece. */
  readonly line: number;
  readonly column?: number;
  readonly problem: string;
}

export function faultError(file: string, { line, column, problem }: Fault, linesBefore = 0): MatineeError {
  const place = `line ${linesBefore + line}${column ? `, column ${column}` : ""}`;
  return new MatineeError("BAD_DATA", `${file}, ${place}: ${problem}.`);
}

/** Words a failure of the file system or of a decompressor. */
export function readError(file: string, cause: unknown): MatineeError {
  if (cause instanceof MatineeError) return cause;
  const { code, syscall, message } = cause as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return new MatineeError("NOT_FOUND", `${file} does not exist.`);
  const problem = syscall ? "cannot be read" : "is truncated or corrupt";
  return new MatineeError("BAD_DATA", `${file} ${problem} (${message}).`, { cause });
}
