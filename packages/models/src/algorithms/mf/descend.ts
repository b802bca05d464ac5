import { checkpoint, MatineeError, sum } from "@matinee/core";
import type { TrainingSet } from "../../data/training-set.ts";
import { allocateEmbedding, BIAS_DIMENSIONS, type Embedding, ITEM_BIAS, USER_BIAS } from "../../maths/embedding.ts";
import { type Arena, roundUp } from "../../runtime/arena.ts";
import { SGD_HEADER } from "../../runtime/kernels.generated.ts";
import { keysFor } from "../../runtime/keys.ts";
import { Pool } from "../../runtime/pool.ts";
import type { FitContext } from "../algorithm.ts";
import type { Biases } from "../biases.ts";
import { buildGrid, type Placement } from "./grid.ts";
import { headerOf, rateAt, type Schedule } from "./schedule.ts";

interface Descent {
  readonly users: Embedding;
  readonly items: Embedding;
  /** The training RMSE during each epoch. */
  readonly curve: number[];
}

/** Runs the epochs, starting from the given biases and small random factors. */
export function descend(
  training: TrainingSet,
  biases: Biases,
  schedule: Schedule,
  context: FitContext,
): Promise<Descent> {
  const { factors, epochs } = schedule;
  const { data, totals, scale } = training;
  const count = data.ratings.length;
  const width = roundUp(factors, 8);
  const stride = SGD_HEADER + width;
  const budget = {
    multiplications: count * factors * epochs,
    bytes: () => 12 * count + 6 * (data.userIds.length + data.itemIds.length) * (stride + 4),
    remedy: "Use fewer factors.",
  };
  return Pool.use(context, budget, async (pool) => {
    const { arena } = pool;
    const { size, entries, cellStarts, ...placed } = buildGrid(arena, training, stride);
    const parameters = arena.floats((data.userIds.length + roundUp(data.itemIds.length, size)) * stride);
    const losses = arena.floats(size * size);
    const key = keysFor("mf", context.seed)();
    const grid = arena.struct("SgdGrid", {
      entries,
      cellStarts,
      size,
      parameters,
      factors,
      width,
      key,
      diagonal: 0,
      rate: 0,
      losses,
    });
    for (const side of ["user", "item"] as const) {
      placed[side].starts.forEach((start, at) => {
        parameters.set([biases[side][at] / scale.unit, ...headerOf(schedule, side, totals[side].counts[at])], start);
        arena.kernels.scatterFactors(grid, start, schedule.spread);
      });
    }

    const curve: number[] = [];
    for (let epoch = 0; epoch < epochs; epoch++) {
      await checkpoint(context, { task: "Epochs", done: epoch, total: epochs });
      for (let diagonal = 0; diagonal < size; diagonal++) {
        grid.set({ diagonal, rate: rateAt(schedule, (epoch + diagonal / size) / epochs) });
        await pool.run("descendCell", grid, size);
      }
      curve.push(scale.unit * Math.sqrt(sum(losses) / count));
      if (!Number.isFinite(curve[epoch])) throw diverged(epoch + 1, schedule);
    }
    const users = packSide(arena, parameters, placed.user, factors, USER_BIAS);
    const items = packSide(arena, parameters, placed.item, factors, ITEM_BIAS);
    if (!Number.isFinite(sum(users.scales) + sum(items.scales))) throw diverged(epochs, schedule);
    return { users, items, curve };
  });
}

function diverged(epoch: number, { rate }: Schedule): MatineeError {
  const remedy = `Lower the learning rate, for example to rate=${Number((rate / 5).toPrecision(1))}.`;
  return new MatineeError("DIVERGED", `mf diverged in epoch ${epoch}. ${remedy}`);
}

function packSide(
  arena: Arena,
  parameters: Float32Array,
  { starts }: Placement,
  factors: number,
  biasDimension: number,
): Embedding {
  const embedding = allocateEmbedding(arena, starts.length, 1, BIAS_DIMENSIONS + factors);
  const vector = arena.floats(embedding.width).fill(1, 0, BIAS_DIMENSIONS);
  starts.forEach((start, row) => {
    vector[biasDimension] = parameters[start];
    for (let factor = 0; factor < factors; factor++)
      vector[BIAS_DIMENSIONS + factor] = parameters[start + SGD_HEADER + factor];
    arena.kernels.pack(embedding, row, 0, vector, 1);
  });
  return embedding;
}
