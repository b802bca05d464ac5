import { Floats, Ints } from "../simd/arrays";
import { addProduct, splat } from "../simd/lanes";
import { SLICE } from "./factor-table";

/**
 * Terms of one side's prior means. Each feature has a vector, which it adds to each of its member rows, times that
 * row's scale. For users, one such group has a feature for each item, whose members are those who rated it.
 *
 * Features are drawn one after another, but visit their rows a batch at a time. Together they walk a large table in
 * order, where each alone would miss the cache at every row.
 */
@unmanaged
export class Features {
  count: i32;
  /** A batch holds 2 to this power features. */
  batchBits: i32;
  /** Each batch's entries, ascending: a member row, with its feature's place in the batch in the low bits. */
  starts: Ints;
  entries: Ints;
  /** One for each row of the side. */
  scales: Floats;
  /** For each feature, and each from it to the end of its batch: the sum of their common members' squared scales. */
  overlaps: Floats;
  vectors: Floats;
  precisions: Floats;
}

/** For each feature of a batch, adds up its members' slices, times their scales. */
export function sumMembers(features: Features, batch: i32, rows: Floats, sums: Floats): void {
  const entries = features.entries;
  const scales = features.scales;
  const bits = features.batchBits;
  const start = features.starts[batch];
  const end = features.starts[batch + 1];
  if (bits === 0) {
    sumInRegisters(entries.from(start), end - start, scales, rows, sums);
    return;
  }
  sums.clear(SLICE << bits);
  const lastPlace = (1 << bits) - 1;
  for (let at = start; at < end; at++) {
    const entry = entries[at];
    const member = entry >>> bits;
    addSlice(sums.from((entry & lastPlace) * SLICE), rows.from(member * SLICE), scales.splat(member));
  }
}

function sumInRegisters(members: Ints, count: i32, scales: Floats, rows: Floats, sums: Floats): void {
  let a = splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = 0; at < count; at++) {
    const member = members[at];
    const row = rows.from(member * SLICE);
    const scale = scales.splat(member);
    a = addProduct(a, row.lanes(0), scale);
    b = addProduct(b, row.lanes(4), scale);
    c = addProduct(c, row.lanes(8), scale);
    d = addProduct(d, row.lanes(12), scale);
  }
  sums.setLanes(0, a);
  sums.setLanes(4, b);
  sums.setLanes(8, c);
  sums.setLanes(12, d);
}

/** For each feature of a batch, adds its shift to its members' slices, times their scales. */
export function shiftMembers(features: Features, batch: i32, rows: Floats, shifts: Floats): void {
  const entries = features.entries;
  const scales = features.scales;
  const bits = features.batchBits;
  const start = features.starts[batch];
  const end = features.starts[batch + 1];
  if (bits === 0) {
    shiftFromRegisters(entries.from(start), end - start, scales, rows, shifts);
    return;
  }
  const lastPlace = (1 << bits) - 1;
  for (let at = start; at < end; at++) {
    const entry = entries[at];
    const member = entry >>> bits;
    addSlice(rows.from(member * SLICE), shifts.from((entry & lastPlace) * SLICE), scales.splat(member));
  }
}

function shiftFromRegisters(members: Ints, count: i32, scales: Floats, rows: Floats, shift: Floats): void {
  const a = shift.lanes(0);
  const b = shift.lanes(4);
  const c = shift.lanes(8);
  const d = shift.lanes(12);
  for (let at = 0; at < count; at++) {
    const member = members[at];
    const row = rows.from(member * SLICE);
    const scale = scales.splat(member);
    row.setLanes(0, addProduct(row.lanes(0), a, scale));
    row.setLanes(4, addProduct(row.lanes(4), b, scale));
    row.setLanes(8, addProduct(row.lanes(8), c, scale));
    row.setLanes(12, addProduct(row.lanes(12), d, scale));
  }
}

export function addSlice(into: Floats, values: Floats, factor: v128): void {
  const a = addProduct(into.lanes(0), values.lanes(0), factor);
  const b = addProduct(into.lanes(4), values.lanes(4), factor);
  const c = addProduct(into.lanes(8), values.lanes(8), factor);
  const d = addProduct(into.lanes(12), values.lanes(12), factor);
  into.setLanes(0, a);
  into.setLanes(4, b);
  into.setLanes(8, c);
  into.setLanes(12, d);
}
