import { Floats, Ints } from "../simd/arrays";
import { add, addProduct, multiply, splat, total } from "../simd/lanes";
import { fillNormals, openStream } from "../simd/random";

// A user's or an item's parameters: a header of four values, then the factors.
const BIAS = 0;
const STEP = 1;
const PENALTY = 2;
const BIAS_PENALTY = 3;
export const SGD_HEADER = 4;

/** Ratings in a grid of user blocks by item blocks. Cells on one diagonal share no user and no item. */
@unmanaged
export class SgdGrid {
  /** Three words for each rating, cell by cell: where its user's and its item's parameters start, and its value. */
  entries: Ints;
  cellStarts: Ints;
  /** Blocks on a side. */
  size: i32;
  parameters: Floats;
  factors: i32;
  /** The factors, padded with zeros to a multiple of 8. */
  width: i32;
  key: i32;
  diagonal: i32;
  rate: f32;
  /** Each cell's squared error on its last visit. */
  losses: Floats;
}

/** Gives the row that starts at `start` small random factors. */
export function scatterFactors(grid: SgdGrid, start: i32, spread: f32): void {
  const factors = grid.parameters.from(start + SGD_HEADER);
  openStream(grid.key, start);
  fillNormals(factors, grid.factors);
  for (let at = 0; at < grid.width; at++) factors[at] = at < grid.factors ? factors[at] * spread : 0;
}

/**
 * One gradient step for each rating in one cell of the current diagonal, for the user as here and for the item alike:
 *
 *     error = rating - b[u] - b[i] - p . q
 *     b[u] += rate * step * (error - biasPenalty * b[u])
 *     p    += rate * step * (error * q - penalty * p)
 */
export function descendCell(grid: SgdGrid, userBlock: i32, _thread: i32): void {
  const cell = userBlock * grid.size + ((userBlock + grid.diagonal) % grid.size);
  const parameters = grid.parameters;
  const width = grid.width;
  const rate = grid.rate;
  const end = grid.entries.from(3 * grid.cellStarts[cell + 1]);
  let loss: f32 = 0;
  for (let entry = grid.entries.from(3 * grid.cellStarts[cell]); entry !== end; entry = entry.from(3)) {
    const user = parameters.from(entry[0]);
    const item = parameters.from(entry[1]);
    const error = reinterpret<f32>(entry[2]) - user[BIAS] - item[BIAS] - dot(user, item, width);
    loss += error * error;
    step(user, item, width, error, rate);
  }
  grid.losses[cell] = loss;
}

function dot(user: Floats, item: Floats, width: i32): f32 {
  let even = splat(0);
  let odd = splat(0);
  const end = user.from(width);
  let p = user;
  let q = item;
  do {
    even = addProduct(even, p.lanes(SGD_HEADER), q.lanes(SGD_HEADER));
    odd = addProduct(odd, p.lanes(SGD_HEADER + 4), q.lanes(SGD_HEADER + 4));
    p = p.from(8);
    q = q.from(8);
  } while (p !== end);
  return total(add(even, odd));
}

function step(user: Floats, item: Floats, width: i32, error: f32, rate: f32): void {
  const userRate = rate * user[STEP];
  const itemRate = rate * item[STEP];
  user[BIAS] += userRate * (error - user[BIAS_PENALTY] * user[BIAS]);
  item[BIAS] += itemRate * (error - item[BIAS_PENALTY] * item[BIAS]);
  const userKeeps = splat(1 - userRate * user[PENALTY]);
  const itemKeeps = splat(1 - itemRate * item[PENALTY]);
  const userMoves = splat(userRate * error);
  const itemMoves = splat(itemRate * error);
  const end = user.from(width);
  let p = user;
  let q = item;
  do {
    stepLanes(p, q, SGD_HEADER, userKeeps, userMoves, itemKeeps, itemMoves);
    stepLanes(p, q, SGD_HEADER + 4, userKeeps, userMoves, itemKeeps, itemMoves);
    p = p.from(8);
    q = q.from(8);
  } while (p !== end);
}

function stepLanes(p: Floats, q: Floats, at: i32, pKeeps: v128, pMoves: v128, qKeeps: v128, qMoves: v128): void {
  const oldP = p.lanes(at);
  const oldQ = q.lanes(at);
  p.setLanes(at, addProduct(multiply(oldP, pKeeps), oldQ, pMoves));
  q.setLanes(at, addProduct(multiply(oldQ, qKeeps), oldP, qMoves));
}
