import { checkpoint, type JobOptions, sum } from "@matinee/core";
import type { Corpus } from "../data/corpus.ts";
import type { Matrix } from "../data/matrix.ts";
import type { Side } from "../data/side.ts";
import { gramOf, multiply, tasksOf } from "../maths/dense.ts";
import { BIAS_DIMENSIONS, type Embedding } from "../maths/embedding.ts";
import { type Arena, roundUp, type Struct } from "../runtime/arena.ts";
import type { Structs } from "../runtime/kernels.generated.ts";
import type { Pool } from "../runtime/pool.ts";
import { tasksOver } from "../runtime/tasks.ts";

export interface IalsOptions {
  readonly factors?: number;
  readonly rounds?: number;
  readonly background?: number;
  readonly penalty?: number;
}

export type Loss = Required<IalsOptions>;

const MOST_FACTORS = 62;
/** Users or items, whichever are fewer. */
const FEWEST_LARGE = 2500;
const GRADIENT_STEPS = 3;

export function lossFor({ userCount, itemCount, popularity }: Corpus, options: IalsOptions): Loss {
  // The sparser the data, the less it means that a pair has no event.
  const density = sum(popularity) / (userCount * itemCount);
  const { rounds = 10, background = Number(Math.min(0.3, 1.2 * Math.sqrt(density)).toPrecision(2)) } = options;
  // A small set keeps a factor for every taste that it could hold, and a stronger penalty stops it learning by heart.
  const rank = Math.min(userCount, itemCount);
  const { factors = Math.min(MOST_FACTORS, rank) } = options;
  const { penalty = Number(Math.min(0.05, 0.007 * Math.max(1, FEWEST_LARGE / rank) ** 0.5).toPrecision(2)) } = options;
  return { rounds, factors, background, penalty };
}

export function widthOf({ factors }: Loss): number {
  return roundUp(BIAS_DIMENSIONS + factors, 8);
}

/** Each side's vectors, `widthOf(loss)` floats each, after alternating between them. */
export async function alternate(
  pool: Pool,
  observed: Record<Side, Matrix>,
  loss: Loss,
  key: number,
  job: JobOptions,
): Promise<Record<Side, Float32Array>> {
  const { arena } = pool;
  const width = widthOf(loss);
  const [user, item] = [observed.user, observed.item].map(({ starts }) => arena.floats((starts.length - 1) * width));
  arena.kernels.fillRandom(item, item.length, key);
  // Dimensions that start at zero stay there. Those for biases are unused.
  const spreads = Array.from({ length: width }, (_, at) =>
    at < BIAS_DIMENSIONS || at >= BIAS_DIMENSIONS + loss.factors ? 0 : 0.1 / Math.sqrt(width),
  );
  for (let start = 0; start < item.length; start += width)
    for (let at = 0; at < width; at++) item[start + at] *= spreads[at];
  const halves = [
    { observed: observed.user, own: user, others: item },
    { observed: observed.item, own: item, others: user },
  ].map((half) => allocateStep(arena, loss, { ...half, width, steps: GRADIENT_STEPS }, pool.threads));
  for (let round = 0; round < loss.rounds; round++) {
    await checkpoint(job, { task: "Rounds", done: round, total: loss.rounds });
    for (const als of halves) {
      await multiply(pool, gramOf(arena, als.others, width, als.gram, loss.background));
      await pool.run("solveRows", als, als.tasks.length - 1);
    }
  }
  return { user, item };
}

/** What `solveRow` needs to place a new user among these items, on one thread. */
export function prepareFoldIn(
  arena: Arena,
  items: Embedding,
  loss: Pick<Loss, "background" | "penalty">,
  steps: number,
): Struct<"AlsStep"> {
  const { count, width } = items;
  const others = arena.floats(count * width);
  arena.temporarily(() => arena.kernels.unpackRows(items, arena.sequence(count), count, 0, others, width));
  const observed = arena.struct("Matrix", { starts: arena.ints(1), members: arena.ints(0), values: arena.floats(0) });
  const step = allocateStep(arena, loss, { observed, own: arena.floats(width), others, width, steps }, 1);
  const gram = gramOf(arena, others, width, step.gram, loss.background);
  for (let task = 0; task < tasksOf(gram); task++) arena.kernels.multiplyRows(gram, task, 0);
  return step;
}

function allocateStep(
  arena: Arena,
  { background, penalty }: Pick<Loss, "background" | "penalty">,
  parts: Pick<Structs["AlsStep"], "own" | "others" | "width" | "steps"> & { observed: Matrix },
  threads: number,
): Struct<"AlsStep"> {
  const { observed, others, width } = parts;
  return arena.struct("AlsStep", {
    ...parts,
    tasks: tasksOver(arena, observed.starts),
    otherCount: others.length / width,
    gram: arena.floats(width * width),
    background,
    penalty,
    spare: arena.floats(threads * arena.kernels.alsSpareLength(width)),
  });
}
