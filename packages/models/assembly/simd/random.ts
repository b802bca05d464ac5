// A counter-based generator. Each row of each step opens its own stream, so no draw depends on which thread makes it.
// The state is in globals, of which every thread has its own.

import { Floats } from "./arrays";
import { add, addProduct, clamp, first, multiply, splat, subtract } from "./lanes";
import { cumulative, quantiles } from "./normal";

let counter: i32 = 0;
let secret: i32 = 0;

/** The finaliser of SplitMix64 (Steele, Lea and Flood 2014). */
export function openStream(key: i32, row: i32): void {
  let bits = ((u64(u32(key)) << 32) | u64(u32(row))) + u64(0x9e3779b9);
  bits = (bits ^ (bits >> 30)) * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * ((u64(0x94d049bb) << 32) | 0x133111eb);
  bits ^= bits >> 31;
  counter = i32(bits);
  secret = i32(bits >> 32);
}

/** The finaliser of MurmurHash3. */
function scramble(words: v128): v128 {
  const once = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 16)), i32x4.splat(0x85ebca6b));
  const twice = i32x4.mul(v128.xor(once, i32x4.shr_u(once, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(twice, i32x4.shr_u(twice, 16));
}

/** Strictly between 0 and 1. */
export function uniforms(): v128 {
  const counters = i32x4.add(i32x4.splat(counter), i32x4(0, 1, 2, 3));
  counter += 4;
  const words = scramble(v128.xor(scramble(counters), i32x4.splat(secret)));
  return multiply(add(f32x4.convert_i32x4_s(i32x4.shr_u(words, 9)), splat(0.5)), splat(1.0 / 8388608));
}

export function normals(): v128 {
  return quantiles(uniforms());
}

/** Writes `count` standard normals, and up to three more. */
export function fillNormals(values: Floats, count: i32): void {
  for (let at = 0; at < count; at += 4) values.setLanes(at, normals());
}

/** Standard normals, given that they lie between `low` and `high`. */
export function truncatedNormals(low: v128, high: v128): v128 {
  // Small probabilities keep more digits than those near 1, so an interval above zero is mirrored.
  const mirror = v128.and(f32x4.gt(add(low, high), splat(0)), i32x4.splat(1 << 31));
  const from = cumulative(v128.xor(low, mirror));
  const to = cumulative(v128.xor(high, mirror));
  return clamp(v128.xor(quantiles(addProduct(from, subtract(to, from), uniforms())), mirror), low, high);
}

/** Gamma(shape, rate) for a shape of at least 1 (Marsaglia and Tsang 2000). */
export function gamma(shape: f64, rate: f64): f32 {
  const d: f64 = shape - 1.0 / 3;
  while (true) {
    const x = f64(first(normals()));
    const root: f64 = 1 + x / Math.sqrt(9 * d);
    const v = root * root * root;
    if (v > 0 && Math.log(first(uniforms())) < 0.5 * x * x + d * (1 - v + Math.log(v))) return f32((d * v) / rate);
  }
}

export function fillRandom(values: Floats, count: i32, key: i32): void {
  openStream(key, 0);
  fillNormals(values, count);
}
