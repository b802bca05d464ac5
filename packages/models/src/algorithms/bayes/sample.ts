import { checkpoint } from "@matinee/core";
import type { TrainingSet } from "../../data/training-set.ts";
import type { Budget } from "../../runtime/budget.ts";
import { Pool } from "../../runtime/pool.ts";
import type { FitContext } from "../algorithm.ts";
import type { Biases } from "../biases.ts";
import { batchingBytes } from "./batches.ts";
import { type Posterior, PosteriorBuilder } from "./posterior.ts";
import { Sampler } from "./sampler.ts";
import type { Schedule } from "./schedule.ts";

const BURN_IN = 0.1;

/** Runs the chain, discards its start, and averages the rest. `curve` is the training RMSE at each sweep. */
export function sample(
  training: TrainingSet,
  biases: Biases,
  schedule: Schedule,
  context: FitContext,
): Promise<{ posterior: Posterior; curve: number[] }> {
  const { sweeps } = schedule;
  const burnIn = Math.floor(sweeps * BURN_IN);
  const stretches = Math.min(schedule.stretches, sweeps - burnIn);
  return Pool.use(context, budgetOf(training, schedule), async (pool) => {
    const sampler = new Sampler(pool, training, biases, schedule, context.seed);
    const curve: number[] = [];
    const sweep = async (): Promise<void> => {
      await checkpoint(context, { task: "Sweeps", done: curve.length, total: sweeps });
      curve.push(training.scale.unit * (await sampler.sweep()));
    };
    while (curve.length < burnIn) await sweep();
    const builder = new PosteriorBuilder(pool.arena, sampler, stretches);
    for (let stretch = 0; stretch < stretches; stretch++) {
      while (curve.length < burnIn + ((sweeps - burnIn) * (stretch + 1)) / stretches) {
        await sweep();
        builder.addDraw();
      }
      builder.endStretch(stretch);
    }
    return { posterior: builder.finish(), curve };
  });
}

function budgetOf({ data, totals }: TrainingSet, { factors, sweeps, stretches, bursts }: Schedule): Budget {
  const width = factors + 16;
  const [users, items, ratings] = [data.userIds.length, data.itemIds.length, data.ratings.length];
  const longest = [totals.user, totals.item].reduce(
    (most, { counts }) => counts.reduce((a, b) => Math.max(a, b), most),
    0,
  );
  const perRating = bursts ? 30 : 20;
  return {
    multiplications: 10 * ratings * factors * sweeps,
    bytes: (threads) =>
      perRating * ratings +
      batchingBytes(users, items, ratings) +
      batchingBytes(items, users, ratings) +
      width * ((users + 2 * items) * (16 + 2 * stretches) + 4 * threads * longest),
    remedy: "Use fewer factors or stretches, or effort=fast.",
  };
}
