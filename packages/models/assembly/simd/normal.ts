// The standard normal distribution, four lanes at a time, to about six digits.

import { Floats } from "./arrays";
import { add, addProduct, divide, first, multiply, splat, subtract } from "./lanes";

// Polynomial coefficients, lowest power first.
const POWER_OF_TWO = memory.data<f32>([1, f32(Math.LN2), 0.240226507, 0.055504109, 0.009618129, 0.00134]);
const LOG_SERIES = memory.data<f32>([2, 0.666666667, 0.4, 0.285714286, 0.222222222, 0.24]);
// Abramowitz and Stegun 26.2.17, divided by sqrt(2 pi).
const TAIL = memory.data<f32>([0, 0.127414796, -0.142248368, 0.710706871, -0.726576013, 0.530702714]);
// Odeh and Evans (1974), algorithm AS 70.
const QUANTILE_TOP = memory.data<f32>([0.322232431, 1, 0.342242089, 0.020423121, 0.0000453642, 0]);
const QUANTILE_BOTTOM = memory.data<f32>([0.099348463, 0.58858157, 0.531103462, 0.103537753, 0.00385607, 0]);

/** Tails are cut here, before they reach the denormal numbers, which are slow. */
const FARTHEST: f32 = 11;
const LN_2: f32 = f32(Math.LN2);

function quintic(coefficients: usize, x: v128): v128 {
  const c = changetype<Floats>(coefficients);
  const squared = multiply(x, x);
  const high = addProduct(addProduct(c.splat(2), c.splat(3), x), addProduct(c.splat(4), c.splat(5), x), squared);
  return addProduct(addProduct(c.splat(0), c.splat(1), x), high, squared);
}

function exp2(x: v128): v128 {
  // Adding 1.5 * 2^23 rounds to a whole number and leaves it in the low bits.
  const shifted = add(x, splat(12582912));
  const fraction = subtract(x, subtract(shifted, splat(12582912)));
  return i32x4.add(quintic(POWER_OF_TWO, fraction), i32x4.shl(shifted, 23));
}

export function log(x: v128): v128 {
  const exponent = i32x4.sub(i32x4.shr_u(x, 23), i32x4.splat(127));
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const ratio = divide(subtract(mantissa, splat(1)), add(mantissa, splat(1)));
  const series = multiply(ratio, quintic(LOG_SERIES, multiply(ratio, ratio)));
  return addProduct(series, f32x4.convert_i32x4_s(exponent), splat(LN_2));
}

export function cumulative(x: v128): v128 {
  const distance = f32x4.pmin(f32x4.abs(x), splat(FARTHEST));
  const density = exp2(multiply(multiply(distance, distance), splat(-0.5 / LN_2)));
  const tail = multiply(density, quintic(TAIL, divide(splat(1), addProduct(splat(1), distance, splat(0.2316419)))));
  return v128.bitselect(tail, subtract(splat(1), tail), f32x4.lt(x, splat(0)));
}

export function quantiles(probability: v128): v128 {
  const tail = f32x4.pmax(f32x4.pmin(probability, subtract(splat(1), probability)), splat(1e-30));
  const t = f32x4.sqrt(multiply(log(tail), splat(-2)));
  const distance = subtract(t, divide(quintic(QUANTILE_TOP, t), quintic(QUANTILE_BOTTOM, t)));
  return v128.bitselect(f32x4.neg(distance), distance, f32x4.lt(probability, splat(0.5)));
}

export function normalQuantile(probability: f32): f32 {
  return first(quantiles(splat(probability)));
}
