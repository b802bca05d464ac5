import { Floats, Ints } from "../simd/arrays";

/** Compressed sparse rows: row r has `values` at `members`, from `starts[r]` up to `starts[r + 1]`. */
@unmanaged
export class Matrix {
  starts: Ints;
  members: Ints;
  values: Floats;
}
