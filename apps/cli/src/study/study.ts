import { feedbackOf } from "@matinee/core";
import {
  compare,
  type Dataset,
  explore,
  exploreEvents,
  type Learner,
  RESULTS_VERSION,
  type Results,
  repeatSeeds,
} from "@matinee/eval";
import type { ScoringFlags, SplitFlags } from "../flags/study.ts";
import type { Console } from "../output/console.ts";
import { keepingForests, type Workers } from "../queue.ts";
import { loadSpecs, type NamedSpec } from "../specs.ts";
import { Learners } from "./learners.ts";
import { type Prepared, prepare, splitter } from "./prepare.ts";
import { rankingFor } from "./ranking.ts";
import { seedsOf } from "./seeds.ts";
import { stopwatch } from "./stopwatch.ts";

function defaultModels(train: Dataset, { repeats }: ScoringFlags): string[] {
  if (feedbackOf(train) === "ratings") return ["capstone", "mf", "bayes"];
  return ["popular", ...(train.times ? ["trending"] : []), ...(repeats ? ["again"] : []), "ials", "auto"];
}

/** Read, split, explore, then fit and score each model: those named, or else those that suit the data. */
export async function runStudy(
  source: string | undefined,
  named: readonly NamedSpec[] | undefined,
  flags: SplitFlags,
  io: Console,
  workers: Workers,
): Promise<Results> {
  const seeds = seedsOf(flags);
  if (seeds.length === 1) return studyOf(await prepare(source, flags, io), named, flags, io, workers);
  const splitBy = await splitter(source, flags, io);
  return repeatSeeds(seeds, (seed) => studyOf(splitBy(seed), named, { ...flags, seed }, io, workers));
}

/** The same from a split, with any other tools' answers after the models. */
export async function studyOf(
  { split, facts, seconds }: Prepared,
  named: readonly NamedSpec[] | undefined,
  flags: ScoringFlags,
  io: Console,
  { external = [], executor, treeGrower }: Workers & { readonly external?: readonly Learner[] },
): Promise<Results> {
  const total = stopwatch();
  const { train, heldOut } = split;
  const { feedback } = facts.data;
  const specs = named ?? (await loadSpecs(defaultModels(train, flags)));
  const lap = stopwatch();
  const explored = explorationOf(train);
  const exploring = lap();

  const learners = new Learners({ ...flags, sampleKind: facts.split.sampleKind }, treeGrower);
  // Made now, so that it counts as splitting and not as one model's fit.
  const inner = specs.map(({ spec }) => learners.innerSplitFor(spec.model, train)).find(Boolean);
  const innerSplitting = lap();
  const forests = specs.flatMap(({ name, spec }) => (spec.model === "forest" ? name : []));
  const options = {
    seed: flags.seed,
    ranking: rankingFor(specs, feedback, flags),
    executor: executor && keepingForests(executor, forests),
    ...io.job,
  };
  const { models, ...comparison } = await compare(
    [...specs.map((spec) => learners.of(spec)), ...external],
    split,
    options,
  );
  return {
    format: "matinee-results",
    version: RESULTS_VERSION,
    ...facts,
    rows: {
      train: train.users.length,
      validation: heldOut.users.length,
      innerTrain: inner?.train.data.users.length,
      innerTest: inner?.heldOut.users.length,
    },
    ...explored,
    models: models.map(({ name, options = {}, rows: _rows, unknown: _unknown, ...scores }, at) => ({
      name,
      model: specs.at(at)?.spec.model ?? "external",
      options,
      ...scores,
    })),
    ...comparison,
    run: {
      threads: io.job.threads,
      seconds: {
        read: seconds.read,
        split: seconds.split + innerSplitting,
        explore: exploring,
        total: seconds.read + seconds.split + total(),
      },
    },
  };
}

function explorationOf(train: Dataset): Pick<Results, "exploration" | "eventExploration"> {
  return feedbackOf(train) === "ratings" ? { exploration: explore(train) } : { eventExploration: exploreEvents(train) };
}
