import { checkpoint, MatineeError, sum } from "@matinee/core";
import type { Biases } from "../biases.ts";
import type { FitContext } from "../definition.ts";
import { allocateEmbedding, BIAS_LANES, type Embedding, ITEM_BIAS, USER_BIAS } from "../factors/embedding.ts";
import { type Arena, roundUp } from "../kernels/arena.ts";
import { SGD_HEADER } from "../kernels/layout.generated.ts";
import { Pool } from "../kernels/pool.ts";
import { keysFor } from "../keys.ts";
import type { TrainingSet } from "../training-set.ts";
import { buildGrid, type Placement } from "./grid.ts";
import { headerOf, type Recipe, rateAt } from "./recipe.ts";

interface Descent {
  readonly users: Embedding;
  readonly items: Embedding;
  /** The training RMSE during each epoch. */
  readonly curve: number[];
}

/** Runs the epochs, starting from the given biases and small random factors. */
export function descend(training: TrainingSet, biases: Biases, recipe: Recipe, context: FitContext): Promise<Descent> {
  const { factors, epochs } = recipe;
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
        parameters.set([biases[side][at] / scale.unit, ...headerOf(recipe, side, totals[side].counts[at])], start);
        arena.kernels.scatterFactors(grid.address, start, recipe.spread);
      });
    }

    const curve: number[] = [];
    for (let epoch = 0; epoch < epochs; epoch++) {
      await checkpoint(context, { task: "Epochs", done: epoch, total: epochs });
      for (let diagonal = 0; diagonal < size; diagonal++) {
        grid.set({ diagonal, rate: rateAt(recipe, (epoch + diagonal / size) / epochs) });
        await pool.run("descendCell", grid, size);
      }
      curve.push(scale.unit * Math.sqrt(sum(losses) / count));
      if (!Number.isFinite(curve[epoch])) throw diverged(epoch + 1, recipe);
    }
    const users = embed(arena, parameters, placed.user, factors, USER_BIAS);
    const items = embed(arena, parameters, placed.item, factors, ITEM_BIAS);
    if (!Number.isFinite(sum(users.scales) + sum(items.scales))) throw diverged(epochs, recipe);
    return { users, items, curve };
  });
}

function diverged(epoch: number, { rate }: Recipe): MatineeError {
  const remedy = `Lower the learning rate, for example to rate=${Number((rate / 5).toPrecision(1))}.`;
  return new MatineeError("DIVERGED", `mf diverged in epoch ${epoch}. ${remedy}`);
}

function embed(
  arena: Arena,
  parameters: Float32Array,
  { starts }: Placement,
  factors: number,
  biasLane: number,
): Embedding {
  const embedding = allocateEmbedding(arena, starts.length, 1, BIAS_LANES + factors);
  const vector = arena.floats(embedding.width).fill(1, 0, BIAS_LANES);
  starts.forEach((start, row) => {
    vector[biasLane] = parameters[start];
    for (let factor = 0; factor < factors; factor++)
      vector[BIAS_LANES + factor] = parameters[start + SGD_HEADER + factor];
    arena.kernels.pack(embedding.address, row, 0, vector.byteOffset, 1);
  });
  return embedding;
}
