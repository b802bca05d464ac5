import { countKeys, type JobOptions, labelled, type MatineeError } from "@matinee/core";
import { calibration } from "../metrics/calibration.ts";
import { score } from "../metrics/errors.ts";
import type { ListsByUser } from "../metrics/hits.ts";
import { planLists } from "../metrics/list-plan.ts";
import { type Predictor, predictsRatings } from "../metrics/predictor.ts";
import { rankingsOf } from "../metrics/ranking.ts";
import type { TrialInputs } from "./inputs.ts";
import type { Stage } from "./stage.ts";
import type { Outcome, Scored, Settings, Trial } from "./trial.ts";

/** Fits one model and scores it. Every trial, wherever it runs, runs through here. */
export async function runTrial(trial: Trial, inputs: TrialInputs, job: JobOptions = {}): Promise<Outcome> {
  const { model, split } = trial;
  const label = "fold" in split ? `Fold ${split.fold + 1} of ${split.folds}, ${model.name}` : model.name;
  try {
    return await fitAndScore(trial, inputs, labelled(job, label));
  } catch (error) {
    if ((error as MatineeError)?.code === "DIVERGED") return { diverged: (error as MatineeError).message };
    throw error;
  }
}

async function fitAndScore(trial: Trial, inputs: TrialInputs, job: JobOptions): Promise<Scored> {
  const { depth, lists: asked } = trial.measure;
  const learner = inputs.learnerOf(trial);
  const stage = inputs.stageOf(trial);
  const { train, heldOut, goal = "random", cutOff } = stage.split;
  const started = performance.now();
  const predictor = await learner.fit(train, { ...job, goal, ...(asked?.rule.repeats && { repeats: true }) });
  try {
    const errors = stage.rated && predictsRatings(predictor) ? score(predictor, heldOut) : undefined;
    const seconds = (performance.now() - started) / 1000;
    const plan = asked ?? (errors ? undefined : planLists());
    const hasLists = plan && predictor.capabilities?.lists !== false;
    const lists = hasLists ? await stage.listScorer(plan).score(predictor, job) : undefined;
    const bootstrap = depth === "means" ? undefined : stage.bootstrap();
    const rankings = lists && rankingsOf([lists], bootstrap);
    const result = {
      ...(errors && { rmse: errors.rmse, interval: bootstrap?.interval(errors), mae: errors.mae }),
      ...(rankings && { ranking: rankings[0], rankings }),
      seconds,
      rows: heldOut.users.length,
      unknown: stage.unknown,
      ...("fold" in trial.split && cutOff !== undefined && { cutOff }),
    };
    const chosen = numbersIn(predictor);
    if (depth === "means") return { result, chosen };
    const byUser = {
      squaredErrors: errors && stage.aligned(errors.byUser),
      rowCounts: errors && stage.aligned(countKeys(heldOut.users, heldOut.userIds.length)),
      lists: lists && aligned(lists, stage),
    };
    if (depth === "users") return { result, chosen, ...byUser };
    const diagnostics = {
      ...(await learner.describe?.(predictor, train)),
      ...(errors && { byPopularity: stage.byPopularity(errors), calibration: calibration(predictor, heldOut) }),
    };
    return { result, chosen, ...byUser, diagnostics };
  } finally {
    predictor?.dispose?.();
  }
}

function numbersIn({ options }: Predictor): Settings {
  return Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => Number.isFinite(value))) as Settings;
}

function aligned(lists: ListsByUser, stage: Stage): ListsByUser {
  const alignEach = <Columns extends Record<string, ArrayLike<number>>>(columns: Columns): Columns =>
    Object.fromEntries(Object.entries(columns).map(([name, byUser]) => [name, stage.aligned(byUser)])) as Columns;
  return {
    ...lists,
    ...alignEach({ known: lists.known, new: lists.new }),
    lengths: lists.lengths.map((length) => ({ ...length, metrics: alignEach(length.metrics) })),
  };
}
