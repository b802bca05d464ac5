import { excerpt, MatineeError } from "@matinee/core";
import { faultError } from "../faults.ts";
import { checkLimit } from "../limits.ts";
import { csvSource } from "./as-csv.ts";
import { expectedBytes, type Source, unpack } from "./source.ts";

type JsonObject = Record<string, unknown>;

/** JSON.parse would round such a number, and so merge two 64-bit ids. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;
/** With more, the keys are data, and no table can be made of them. */
const MAX_KEYS = 1000;

/** True of an object to a line. One object of nested columns, as pandas writes by default, is plain JSON. */
export function startsAsJsonLines(start: Buffer): boolean {
  if (!/^\s*\{/.test(start.toString("utf8", 0, 100))) return false;
  const [first, second] = start.toString().trim().split("\n", 2);
  return /^\{\s*".*\}\s*$/s.test(first) && (second !== undefined || !/^\{\s*"[^"]*"\s*:\s*[{[]/.test(first));
}

/** A column for each key. Any line may bring a new one, so the whole file is read for them first. */
export async function jsonLinesSource(source: Source, signal?: AbortSignal): Promise<Source> {
  const keys = new Set<string>();
  for await (const objects of readObjects(source)) {
    signal?.throwIfAborted();
    for (const object of objects) for (const key in object) keys.add(key);
    if (keys.size > MAX_KEYS) throw new MatineeError("BAD_DATA", `${source.name} has over ${MAX_KEYS} different keys.`);
  }
  const header = [...keys];
  const rowOf = (object: JsonObject): string[] =>
    header.map((key) => (Object.hasOwn(object, key) ? valueText(object[key]) : ""));
  const { name, checkUnchanged } = source;
  const facts = { name, size: expectedBytes(source), format: "jsonl", addedLines: 1, checkUnchanged } as const;
  return csvSource(facts, async function* () {
    let top = [header];
    for await (const objects of readObjects(source)) {
      yield top.concat(objects.map(rowOf));
      top = [];
    }
  });
}

/** A blank line gives an empty object, so that later lines keep their numbers. */
async function* readObjects(source: Source): AsyncGenerator<JsonObject[]> {
  const { parse, isSafeNumber } = await import("lossless-json");
  const keepDigits = (digits: string): number | string => (isSafeNumber(digits) ? Number(digits) : digits);
  let line = 0;
  const parseLine = (text: string): JsonObject => {
    line++;
    try {
      if (text.trim() === "") return {};
      if (!text.trimStart().startsWith("{")) throw new SyntaxError();
      return (LONG_NUMBER.test(text) ? parse(text, null, keepDigits) : JSON.parse(text)) as JsonObject;
    } catch {
      throw faultError(source.name, { line, problem: `expected a JSON object, found ${excerpt(text)}` });
    }
  };
  for await (const lines of readLines(source)) yield lines.map(parseLine);
}

async function* readLines(source: Source): AsyncGenerator<string[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (block?: Buffer): string => {
    try {
      return decoder.decode(block, { stream: block !== undefined });
    } catch {
      throw new MatineeError("BAD_DATA", `${source.name} is not in UTF-8, as JSON Lines must be.`);
    }
  };
  let rest = "";
  for await (const block of unpack(source)) {
    const lines = (rest + decode(block)).split("\n");
    rest = lines.pop() ?? "";
    checkLimit(source.name, "bytes in a line", rest.length);
    yield lines;
  }
  yield [rest + decode()];
}

/** A list, as of genres, is joined with "|". */
function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join("|");
  return value === null ? "" : typeof value === "object" ? JSON.stringify(value) : String(value);
}
