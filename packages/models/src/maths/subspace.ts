import type { Struct } from "../runtime/arena.ts";
import type { Pool } from "../runtime/pool.ts";
import { tasksOver } from "../runtime/tasks.ts";
import { gramOf, multiply, productOf } from "./dense.ts";

/** A column that keeps less than this share of its squared length is made of the earlier ones, and is dropped. */
const LEAST_PIVOT = 1e-4;

export interface SubspaceOptions {
  /** A multiple of 8. */
  readonly rank: number;
  /** Each applies the matrix twice. */
  readonly rounds: number;
  readonly key: number;
}

/**
 * Orthonormal columns that span the leading eigenvectors of `second` times `first`, by subspace iteration from a random
 * start (Halko, Martinsson and Tropp 2011). Any first few of them span as many of the leading eigenvectors.
 */
export async function leadingSubspace(
  pool: Pool,
  first: Struct<"Matrix">,
  second: Struct<"Matrix">,
  { rank: width, rounds, key }: SubspaceOptions,
): Promise<Float32Array> {
  const { arena } = pool;
  const tableFor = ({ starts }: Struct<"Matrix">): Float32Array => arena.floats((starts.length - 1) * width);
  let basis = tableFor(second);
  let spare = tableFor(second);
  const between = tableFor(first);
  const square = arena.floats(width * width);
  const tasks = [first, second].map(({ starts }) => tasksOver(arena, starts));
  const apply = (left: Struct<"Matrix">, at: number, right: Float32Array, into: Float32Array): Promise<void> =>
    pool.run(
      "multiplySparse",
      arena.struct("SparseProduct", { left, tasks: tasks[at], right, into, width }),
      tasks[at].length - 1,
    );
  arena.kernels.fillRandom(basis, basis.length, key);
  for (let round = 0; round <= rounds; round++) {
    // The last round only makes up for the rounding in the one before.
    for (let power = 0; round < rounds && power < 2; power++) {
      await apply(first, 0, basis, between);
      await apply(second, 1, between, basis);
    }
    await multiply(pool, gramOf(arena, basis, width, square));
    square.set(orthonormaliser(square, width));
    await multiply(pool, productOf(arena, basis, square, width, spare));
    [basis, spare] = [spare, basis];
  }
  return basis;
}

/** The upper triangle U for which U' gram U is the identity: the inverse of the transposed Cholesky factor. */
function orthonormaliser(gram: Float32Array, size: number): Float64Array {
  const lower = new Float64Array(size * size);
  const upper = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = gram[row * size + column];
      for (let at = 0; at < column; at++) rest -= lower[row * size + at] * lower[column * size + at];
      if (column < row) lower[row * size + column] = rest * upper[column * size + column];
      else if (rest > LEAST_PIVOT * gram[row * size + row]) upper[row * size + row] = rest ** -0.5;
    }
    for (let earlier = 0; earlier < row; earlier++) {
      let total = 0;
      for (let at = earlier; at < row; at++) total += upper[earlier * size + at] * lower[row * size + at];
      upper[earlier * size + row] = -total * upper[row * size + row];
    }
  }
  return upper;
}
