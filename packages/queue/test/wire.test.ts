import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../src/wire.ts";

test("a value comes back whole, wherever its bytes are cut", () => {
  const value = fc.record({
    ids: fc.array(fc.string({ unit: "grapheme" })),
    times: fc.float64Array(),
    kinds: fc.uint8Array(),
    nested: fc.array(fc.record({ users: fc.int32Array(), score: fc.constantFrom(0.1, Number.NaN, -Infinity) })),
    catalogue: fc
      .array(fc.tuple(fc.constantFrom("__proto__", "$map", "7"), fc.string()))
      .map((pairs) => new Map(pairs)),
  });
  const roundTrip = fc.property(value, fc.nat(), (sent, cut) => {
    const bytes = Buffer.concat(encode(sent));
    const at = cut % bytes.length;
    expect(decode([bytes.subarray(0, at), bytes.subarray(at)])).toEqual(sent);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 200 });
});

test("no chunk is over 4 MiB", () => {
  const lengths = encode({ users: new Int32Array(2_500_000) }).map(({ length }) => length);
  expect(lengths.slice(2)).toEqual([4_194_304, 4_194_304, 1_611_392]);
});

test.each([
  { $array: "Int32Array", length: 2e9 },
  { $array: "constructor", length: 0 },
])("refuses %j", (stub) => {
  expect(() => decode(encode(stub))).toThrow(/do not add up/);
});
