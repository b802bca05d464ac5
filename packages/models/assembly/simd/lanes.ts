// Arithmetic on four 32-bit floats at once.

export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function subtract(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function multiply(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function divide(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** sum + a b */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return add(sum, multiply(a, b));
}

export function clamp(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, low), high);
}

export function first(values: v128): f32 {
  return f32x4.extract_lane(values, 0);
}

export function total(values: v128): f32 {
  const pairs = add(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return first(add(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2)));
}

/** The total of each of four vectors, one in each lane. */
export function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return add(f32x4.shuffle(ab, cd, 0, 1, 4, 5), f32x4.shuffle(ab, cd, 2, 3, 6, 7));
}

/** `step` is a power of two. */
export function roundUp(count: i32, step: i32): i32 {
  return (count + step - 1) & -step;
}
