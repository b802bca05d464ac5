/** Far below the longest string that an engine allows. */
const CHARACTERS_PER_BLOCK = 2 ** 22;

/** Any number of texts, as blocks of UTF-8 that each hold a JSON array. */
export function encodeTexts(texts: readonly string[]): Uint8Array[] {
  const blocks: Uint8Array[] = [];
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let characters = 0; end < texts.length && characters < CHARACTERS_PER_BLOCK; end++)
      characters += texts[end].length + 1;
    blocks.push(new TextEncoder().encode(JSON.stringify(texts.slice(start, end))));
  }
  return blocks;
}

export function decodeTexts(blocks: readonly Uint8Array[]): string[] {
  const texts = ([] as unknown[]).concat(...blocks.map((block) => JSON.parse(new TextDecoder().decode(block))));
  if (texts.some((text) => typeof text !== "string")) throw new Error("a table holds something other than text");
  return texts as string[];
}

/** Each time less the one before, modulo 2^32, in 7 bits to a byte. Most gaps in a history take one byte. */
export function encodeTimes(times: Uint32Array): Uint8Array {
  const bytes = new Uint8Array(5 * times.length);
  let length = 0;
  for (let at = 0, last = 0; at < times.length; last = times[at++]) {
    let gap = (times[at] - last) >>> 0;
    for (; gap > 127; gap >>>= 7) bytes[length++] = gap | 128;
    bytes[length++] = gap;
  }
  return bytes.subarray(0, length);
}

export function decodeTimes(bytes: Uint8Array, count: number): Uint32Array {
  const times = new Uint32Array(count);
  for (let at = 0, from = 0, time = 0; at < count; at++) {
    for (let shift = 0, more = true; more; shift += 7) {
      time = (time + ((bytes[from] & 127) << shift)) | 0;
      more = bytes[from++] > 127;
    }
    times[at] = time;
  }
  return times;
}
