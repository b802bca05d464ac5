// Bare views of an arena. The TypeScript side allocates everything and knows the lengths.

@unmanaged
export class Floats {
  @inline
  @operator("[]")
  get(at: i32): f32 {
    return load<f32>(changetype<usize>(this) + (usize(at) << 2));
  }

  @inline
  @operator("[]=")
  set(at: i32, value: f32): void {
    store<f32>(changetype<usize>(this) + (usize(at) << 2), value);
  }

  @inline
  from(at: i32): Floats {
    return changetype<Floats>(changetype<usize>(this) + (usize(at) << 2));
  }

  /** Four values, starting at `at`. */
  @inline
  lanes(at: i32): v128 {
    return v128.load(changetype<usize>(this.from(at)));
  }

  @inline
  setLanes(at: i32, values: v128): void {
    v128.store(changetype<usize>(this.from(at)), values);
  }

  /** One value, in all four lanes. */
  @inline
  splat(at: i32): v128 {
    return v128.load32_splat(changetype<usize>(this.from(at)));
  }

  @inline
  clear(length: i32): void {
    let at = 0;
    for (; at + 8 <= length; at += 8) {
      this.from(at).setLanes(0, f32x4.splat(0));
      this.from(at).setLanes(4, f32x4.splat(0));
    }
    for (; at < length; at++) this[at] = 0;
  }
}

@unmanaged
export class Doubles {
  @inline
  @operator("[]")
  get(at: i32): f64 {
    return load<f64>(changetype<usize>(this) + (usize(at) << 3));
  }

  @inline
  @operator("[]=")
  set(at: i32, value: f64): void {
    store<f64>(changetype<usize>(this) + (usize(at) << 3), value);
  }
}

@unmanaged
export class Ints {
  @inline
  @operator("[]")
  get(at: i32): i32 {
    return load<i32>(changetype<usize>(this) + (usize(at) << 2));
  }

  @inline
  @operator("[]=")
  set(at: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + (usize(at) << 2), value);
  }

  @inline
  from(at: i32): Ints {
    return changetype<Ints>(changetype<usize>(this) + (usize(at) << 2));
  }
}

@unmanaged
export class Shorts {
  @inline
  from(at: i32): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + (usize(at) << 1));
  }

  /** Eight values, starting at `at`. */
  @inline
  lanes(at: i32): v128 {
    return v128.load(changetype<usize>(this.from(at)));
  }

  @inline
  setLanes(at: i32, values: v128): void {
    v128.store(changetype<usize>(this.from(at)), values);
  }
}

@unmanaged
export class Bytes {
  @inline
  @operator("[]")
  get(at: i32): i32 {
    return load<u8>(changetype<usize>(this) + usize(at));
  }

  @inline
  from(at: i32): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + usize(at));
  }
}

/** Keeps the compiler from dropping loads whose only purpose is to fill the cache. */
let touched: i32 = 0;

/**
 * Pulls `count` rows of a table into the cache. WebAssembly has no prefetch, but a loop that does nothing else keeps
 * dozens of misses in flight, where one that also computes keeps a few.
 */
export function touch(table: Floats, rows: Ints, count: i32, width: i32): void {
  let bits = touched;
  for (let line = 0; line < width; line += 16) {
    const words = changetype<Ints>(table.from(line));
    for (let at = 0; at < count; at++) bits ^= words[rows[at] * width];
  }
  touched = bits;
}

/** The same for one stretch of an array. */
export function touchRange(words: Ints, start: i32, end: i32): void {
  let bits = touched;
  for (let at = start; at < end; at += 16) bits ^= words[at];
  touched = bits;
}
