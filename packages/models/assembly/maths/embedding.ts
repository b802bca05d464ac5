import { Floats, Ints, Shorts } from "../simd/arrays";
import { addProduct, multiply, splat, total, totals } from "../simd/lanes";

/**
 * A vector for each user or item, in 16 bits. A row is several segments, each scaled to a length that fits 16 bits, so
 * by Cauchy-Schwarz no dot product can overflow 32.
 */
@unmanaged
export class Embedding {
  codes: Shorts;
  /** One for each segment of each row. */
  scales: Floats;
  count: i32;
  segments: i32;
  /** Values in a segment; a multiple of 8. */
  width: i32;
}

export const CODE_LENGTH = 32000;

/** Stores `values`, times `factor`, as one segment of a row. */
export function pack(embedding: Embedding, row: i32, segment: i32, values: Floats, factor: f32): void {
  const slot = row * embedding.segments + segment;
  const codes = embedding.codes.from(slot * embedding.width);
  let squares = splat(0);
  for (let at = 0; at < embedding.width; at += 4) squares = addProduct(squares, values.lanes(at), values.lanes(at));
  const scale = Mathf.sqrt(total(squares)) / f32(CODE_LENGTH);
  const inverse = splat(scale > 0 ? 1 / scale : 0);
  for (let at = 0; at < embedding.width; at += 8) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(multiply(values.lanes(at), inverse)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(multiply(values.lanes(at + 4), inverse)));
    codes.setLanes(at, i16x8.narrow_i32x4_s(low, high));
  }
  embedding.scales[slot] = scale * factor;
}

/** `pack` for every row, from a table whose rows are `stride` apart. */
export function packRows(embedding: Embedding, segment: i32, table: Floats, stride: i32, factor: f32): void {
  for (let row = 0; row < embedding.count; row++) pack(embedding, row, segment, table.from(row * stride), factor);
}

/** Adds one segment of each of `count` rows to a table whose rows are `stride` apart. */
export function unpackRows(
  embedding: Embedding,
  rows: Ints,
  count: i32,
  segment: i32,
  table: Floats,
  stride: i32,
): void {
  for (let at = 0; at < count; at++) unpack(embedding, rows[at], segment, table.from(at * stride), 1);
}

/** Adds one segment of a row, times `factor`, to `sums`. */
export function unpack(embedding: Embedding, row: i32, segment: i32, sums: Floats, factor: f32): void {
  const slot = row * embedding.segments + segment;
  const codes = embedding.codes.from(slot * embedding.width);
  const scale = splat(embedding.scales[slot] * factor);
  for (let at = 0; at < embedding.width; at += 8) {
    const low = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(codes.lanes(at)));
    const high = f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(codes.lanes(at)));
    sums.setLanes(at, addProduct(sums.lanes(at), low, scale));
    sums.setLanes(at + 4, addProduct(sums.lanes(at + 4), high, scale));
  }
}

/** The dot product of two rows, averaged over their segments. */
export function affinity(left: Embedding, leftRow: i32, right: Embedding, rightRow: i32): f32 {
  const segments = left.segments;
  const width = left.width;
  let sum = splat(0);
  for (let segment = 0; segment < segments; segment++) {
    const leftSlot = leftRow * segments + segment;
    const rightSlot = rightRow * segments + segment;
    const a = left.codes.from(leftSlot * width);
    const b = right.codes.from(rightSlot * width);
    let products = i32x4.splat(0);
    for (let at = 0; at < width; at += 8) products = i32x4.add(products, i32x4.dot_i16x8_s(a.lanes(at), b.lanes(at)));
    sum = addProduct(sum, f32x4.convert_i32x4_s(products), splat(left.scales[leftSlot] * right.scales[rightSlot]));
  }
  return total(sum) / f32(segments);
}

/** Writes `offset + factor * affinity` of one row with each row of `right`. */
export function affinities(
  left: Embedding,
  leftRow: i32,
  right: Embedding,
  offset: f32,
  factor: f32,
  into: Floats,
): void {
  for (let row = 0; row < right.count; row += 4)
    into.setLanes(row, fourAffinities(left, leftRow, right, row, row + 1, row + 2, row + 3, offset, factor));
}

/** The same with `count` given rows of `right`. */
export function affinitiesAt(
  left: Embedding,
  leftRow: i32,
  right: Embedding,
  rows: Ints,
  count: i32,
  offset: f32,
  factor: f32,
  into: Floats,
): void {
  for (let at = 0; at < count; at += 4) {
    const last = count - 1;
    const four = fourAffinities(
      left,
      leftRow,
      right,
      rows[at],
      rows[min(at + 1, last)],
      rows[min(at + 2, last)],
      rows[min(at + 3, last)],
      offset,
      factor,
    );
    if (at + 3 <= last) into.setLanes(at, four);
    else {
      into[at] = f32x4.extract_lane(four, 0);
      if (at + 1 <= last) into[at + 1] = f32x4.extract_lane(four, 1);
      if (at + 2 <= last) into[at + 2] = f32x4.extract_lane(four, 2);
    }
  }
}

function fourAffinities(
  left: Embedding,
  leftRow: i32,
  right: Embedding,
  rowA: i32,
  rowB: i32,
  rowC: i32,
  rowD: i32,
  offset: f32,
  factor: f32,
): v128 {
  const segments = left.segments;
  const width = left.width;
  const pitch = segments * width;
  const share = factor / f32(segments);
  let sums = splat(offset);
  for (let segment = 0; segment < segments; segment++) {
    const own = left.codes.from(leftRow * pitch + segment * width);
    const codes = right.codes.from(segment * width);
    const codesA = codes.from(rowA * pitch);
    const codesB = codes.from(rowB * pitch);
    const codesC = codes.from(rowC * pitch);
    const codesD = codes.from(rowD * pitch);
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = 0; at < width; at += 8) {
      const mine = own.lanes(at);
      a = i32x4.add(a, i32x4.dot_i16x8_s(mine, codesA.lanes(at)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(mine, codesB.lanes(at)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(mine, codesC.lanes(at)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(mine, codesD.lanes(at)));
    }
    const products = totals(
      f32x4.convert_i32x4_s(a),
      f32x4.convert_i32x4_s(b),
      f32x4.convert_i32x4_s(c),
      f32x4.convert_i32x4_s(d),
    );
    const scales = right.scales.from(segment);
    const theirs = f32x4(
      scales[rowA * segments],
      scales[rowB * segments],
      scales[rowC * segments],
      scales[rowD * segments],
    );
    sums = addProduct(sums, products, multiply(theirs, splat(share * left.scales[leftRow * segments + segment])));
  }
  return sums;
}
