import { Floats } from "./arrays";

/** The first position from `from` where score - weight * handicap exceeds `bar`; `count` or more if there is none. */
export function nextAbove(scores: Floats, handicaps: Floats, from: i32, count: i32, weight: f64, bar: f64): i32 {
  const weights = f64x2.splat(weight);
  const bars = f64x2.splat(bar);
  for (let at = from; at < count; at += 4) {
    const low = f64x2.gt(f64x2.sub(pairAt(scores, at), f64x2.mul(weights, pairAt(handicaps, at))), bars);
    const high = f64x2.gt(f64x2.sub(pairAt(scores, at + 2), f64x2.mul(weights, pairAt(handicaps, at + 2))), bars);
    if (v128.any_true(v128.or(low, high))) return at + ctz(i64x2.bitmask(low) | (i64x2.bitmask(high) << 2));
  }
  return count;
}

/** In double precision, so that the caller's own arithmetic agrees to the last bit. */
function pairAt(values: Floats, at: i32): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(changetype<usize>(values.from(at))));
}
