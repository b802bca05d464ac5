import type { Arena, Struct } from "../runtime/arena.ts";

/** Working space for regressions on up to `most` ratings. */
export function allocateRegression(arena: Arena, most: number, width: number): Struct<"Regression"> {
  const padded = arena.kernels.pitchOf(most);
  return arena.struct("Regression", {
    width,
    count: 0,
    columns: arena.floats(padded * width),
    roots: arena.floats(padded),
    fitted: arena.floats(padded),
    errors: arena.floats(padded),
    priorMeans: arena.floats(width),
    shocks: arena.floats(width),
    squares: 0,
    factorVariance: 0,
  });
}
