import { analyse } from "chardet";
import { LF } from "./ascii.ts";

const SAMPLE_BYTES = 16_384;

/** Told by a byte-order mark, or by the zero half of each of the first two characters. */
export function utf16Of([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && !b && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (!a && b && !c && d)) return "utf-16be";
  return undefined;
}

export function encodingOf(block: Uint8Array): string {
  if (decodes("utf-8", block)) return "utf-8";
  // chardet is slow, so it sees only the lines that tell encodings apart.
  const sample: number[] = [];
  for (let start = 0, end = 0; start < block.length && sample.length < SAMPLE_BYTES; start = end) {
    end = block.indexOf(LF, start) + 1 || block.length;
    const line = block.subarray(start, Math.min(end, start + SAMPLE_BYTES));
    if (line.some((byte) => byte > 0x7f)) sample.push(...line);
  }
  const guesses = analyse(Uint8Array.from(sample));
  return guesses.find(({ name }) => !name.startsWith("UTF") && decodes(name, block))?.name ?? "windows-1252";
}

function decodes(encoding: string, block: Uint8Array): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(block, { stream: true });
    return true;
  } catch {
    return false;
  }
}
