import { type Errors, explore, popularityBreakdown, UserBootstrap } from "@matinee/eval";
import { TrainingSet } from "@matinee/models";
import { type ModelResult, RESULTS_VERSION, type Results } from "@matinee/eval";
import { type RankingFlags, rankingFor } from "../learners.ts";
import type { Console } from "../output/console.ts";
import { CAPSTONE, type NamedSpec } from "../specs.ts";
import { studyModel } from "./model.ts";
import { prepare, type SplitFlags } from "./prepare.ts";
import { stopwatch } from "./stopwatch.ts";

/** Read, split, explore, then fit and score each model. */
export async function runStudy(
  source: string | undefined,
  specs: readonly NamedSpec[],
  flags: SplitFlags & RankingFlags,
  io: Console,
): Promise<Results> {
  const total = stopwatch();
  const { train, heldOut, data, split, seconds } = await prepare(source, flags, io);
  const lap = stopwatch();
  const exploration = explore(train);
  const explored = lap();

  const training = new TrainingSet(train, flags);
  const inner = specs.some(({ spec }) => CAPSTONE.includes(spec.model)) ? training.inner(flags.seed) : undefined;
  const innerSplit = lap();
  const breakDown = popularityBreakdown(train, heldOut);
  const bootstrap = new UserBootstrap(heldOut, flags);
  const stage = {
    training,
    heldOut,
    breakDown,
    bootstrap,
    ranking: rankingFor(specs, flags),
    seed: flags.seed,
    job: io.job,
  };
  const scored: { result: ModelResult; errors: Errors }[] = [];
  for (const spec of specs) {
    io.job.onProgress({ task: `Fitting ${spec.name}`, done: scored.length, total: specs.length });
    scored.push(await studyModel(spec, stage));
  }
  return {
    format: "matinee-results",
    version: RESULTS_VERSION,
    data,
    split,
    rows: {
      train: train.ratings.length,
      validation: heldOut.ratings.length,
      innerTrain: inner?.train.data.ratings.length,
      innerTest: inner?.heldOut.ratings.length,
    },
    exploration,
    models: scored.map(({ result }) => result),
    differences: bootstrap.differences(scored.map(({ result, errors }) => ({ name: result.name, ...errors }))),
    run: {
      threads: io.job.threads,
      seconds: { read: seconds.read, split: seconds.split + innerSplit, explore: explored, total: total() },
    },
  };
}
