import {
  checkpoint,
  collectDataset,
  type Dataset,
  excerpt,
  type JobOptions,
  MatineeError,
  type Row,
  type RowOptions,
  seedOf,
} from "@matinee/core";
import { platform } from "#platform";
import type { FitContext } from "../algorithms/algorithm.ts";
import { guard } from "../algorithms/guard.ts";
import { openFitted } from "../algorithms/open.ts";
import { type OptionValues, resolveOptions } from "../algorithms/options.ts";
import { fitBaseline } from "../algorithms/ridge-biases.ts";
import { GOALS } from "../data/inner-split.ts";
import { TrainingSet } from "../data/training-set.ts";
import { modelsWhere } from "./algorithms.ts";
import { Model } from "./model.ts";
import { type ModelOptions, type ModelSpec, trainableOf } from "./registry.ts";

/** Without a `model`, it is `auto`. */
export type FitOptions = (ModelSpec | ({ readonly model?: undefined } & ModelOptions["auto"])) &
  RowOptions &
  Partial<FitContext> &
  JobOptions;

/** Rows of any origin, or what `readRatings` returned. */
export type FitInput = Iterable<Row> | AsyncIterable<Row> | Dataset | { readonly data: Dataset } | TrainingSet;

/** Fits a model to every given row. The same rows, options and seed give the same model. */
export async function fit(input: FitInput, options: FitOptions = {}): Promise<Model> {
  const { model: name = "auto", seed, goal, repeats, treeGrower, threads, signal, onProgress, ...rest } = options ?? {};
  const { items, users, scale, missing, feedback, weights, ...given } = rest;
  const algorithm = trainableOf(name);
  const resolved = resolveOptions(name, algorithm.options, given);
  if (goal !== undefined && !GOALS.includes(goal))
    throw new MatineeError("BAD_OPTION", `goal must be one of ${GOALS.join(", ")}, not ${excerpt(goal)}.`);
  const context = {
    seed: seedOf({ seed }),
    goal,
    repeats,
    treeGrower,
    threads: platform.threadCount({ threads }),
    signal,
    onProgress,
  };
  await checkpoint(context);

  const whole = await trainingSetOf(input, { items, users, scale, missing, feedback, weights });
  if (!algorithm.ranking && !whole.rated) throw needsRatings(name);
  const training = algorithm.ranking ? whole : whole.latest();
  const { state, chosen, diagnostics } = await algorithm.fit(training, resolved, context);
  // A caller who passed a TrainingSet is holding on to it anyway.
  const corpus = training === input ? training.corpus() : { ...training.corpus() };
  const opened = openFitted(algorithm, state, corpus);

  const byDefault = Object.entries(given).every(([key, value]) => key === "effort" || value === undefined);
  const baseline = !opened.scorer.ratings
    ? whole.rated && { biases: fitBaseline(whole), share: 1 }
    : algorithm.guarded && byDefault && (await guard(algorithm, { ...resolved, ...chosen }, training, context));
  const shares = baseline &&
    baseline.share < 1 && [
      { model: name, weight: 1 - baseline.share },
      { model: "baseline", weight: baseline.share },
    ];
  return new Model(
    {
      ...opened,
      name,
      options: { ...resolved, ...chosen },
      given: Object.fromEntries(
        Object.entries({ ...given, goal }).filter(([, value]) => value !== undefined),
      ) as OptionValues,
      seed: context.seed,
      corpus,
      baseline: baseline || undefined,
    },
    { ...(shares && { weights: shares }), ...diagnostics },
  );
}

async function trainingSetOf(input: FitInput, options: RowOptions): Promise<TrainingSet> {
  const isMade = typeof input === "object" && input !== null && ("userIds" in input || "data" in input);
  if (!isMade) return new TrainingSet(await collectDataset(input, options));
  const [stray] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (stray)
    throw new MatineeError(
      "BAD_OPTION",
      `${stray} applies to rows. For a Dataset, give it where that is read or made.`,
    );
  return input instanceof TrainingSet ? input : new TrainingSet("data" in input ? input.data : input);
}

function needsRatings(name: string): MatineeError {
  const fitting = modelsWhere(({ ranking }) => ranking);
  const message = `${name} predicts ratings, but the data is events with no ratings. These models fit it: ${fitting}.`;
  return new MatineeError("BAD_OPTION", message);
}

/** Fits a model again as it was asked for, on all the events that it holds, updates included. */
export async function refit(model: Model, job: JobOptions = {}): Promise<Model> {
  if (model.minUsers) throw new MatineeError("BAD_OPTION", "A public model holds no events, so it cannot be refitted.");
  const { data, options } = model.recipe();
  return fit(data, { ...options, threads: job.threads, signal: job.signal, onProgress: job.onProgress } as FitOptions);
}
