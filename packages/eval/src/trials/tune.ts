import { excerpt, labelled, MatineeError, seedOf, sum } from "@matinee/core";
import type { Split } from "@matinee/split";
import seedrandom from "seedrandom";
import { planLists } from "../metrics/list-plan.ts";
import { checkScored } from "../metrics/ranking.ts";
import type { Tuning } from "../results/schema.ts";
import { execute, type TrialOptions } from "./executor.ts";
import { TrialInputs } from "./inputs.ts";
import type { Learner } from "./learner.ts";
import type { Outcome, Scored, Settings, Trial } from "./trial.ts";

/** Each option's range, which is searched on a log scale if it lies above 0, and otherwise evenly. */
export type SearchSpace = Readonly<
  Record<string, { readonly low: number; readonly high: number; readonly integer?: boolean }>
>;

export interface TuneOptions extends TrialOptions {
  readonly space: SearchSpace;
  /** Settings to try; 30 by default. The first is the learner's own defaults. */
  readonly trials?: number;
}

/** Settings that did not diverge, with their mean score. */
interface Candidate {
  readonly settings: Settings;
  readonly value: number;
  readonly metric: Tuning["metric"];
  /** The settings, and what the model chose for the options that they leave open. */
  readonly centre: Settings;
}

/** The share of trials drawn from the whole space. The rest look ever closer to the best so far. */
const EXPLORING = 0.4;
/** Settings proposed together. It is fixed, so that the result doesn't depend on how many run at once. */
const ROUND = 4;

/**
 * Random search (Bergstra and Bengio 2012), then local search, by the mean score over the inner splits. It is given
 * nothing else, so no validation set can sway it.
 */
export async function tune(
  learnerWith: (settings: Settings) => Learner,
  innerSplits: readonly Split[],
  options: TuneOptions,
): Promise<Tuning> {
  const { space, trials: count = 30 } = options;
  checkSearch(space, count, innerSplits);
  const seed = seedOf(options);
  const random = seedrandom.alea(`tune:${seed}`);
  const measure = { lists: options.ranking && planLists(options.ranking), depth: "means" } as const;
  const inputs = new TrialInputs(innerSplits, ({ model }) => learnerWith(model.settings ?? {}));
  const tried: Tuning["trials"] = [];
  let best: Candidate | undefined;
  while (tried.length < count) {
    const done = tried.length;
    // The defaults have the first round to themselves, so that every proposal can start from them.
    const round =
      done === 0
        ? [{}]
        : Array.from({ length: Math.min(ROUND, count - done) }, (_, at) =>
            propose(space, random, (done + at) / count, best?.centre),
          );
    const trials = round.flatMap((settings) => {
      const model = { name: learnerWith(settings).name, settings };
      return innerSplits.map((_, given): Trial => ({ model, split: { given }, seed, measure }));
    });
    const job = labelled(options, `${done} of ${count} tried`);
    const outcomes = await execute(trials, inputs, job, (outcome) => outcome);
    for (const settings of round) {
      const candidate = candidateOf(settings, outcomes.splice(0, innerSplits.length));
      tried.push({ settings, value: candidate?.value });
      if (candidate && (!best || beats(candidate, best))) best = candidate;
    }
  }
  if (!best) throw new MatineeError("DIVERGED", "Every trial diverged.");
  const { metric, settings, value } = best;
  const lists = metric === "ndcg" && { lists: (measure.lists ?? planLists()).rule };
  return { metric, ...lists, trials: tried, best: { settings, value } };
}

function checkSearch(space: SearchSpace, trials: number, innerSplits: readonly Split[]): void {
  if (!Number.isInteger(trials) || trials < 1)
    throw new MatineeError("BAD_OPTION", `trials must be a whole number from 1, not ${excerpt(trials)}.`);
  if (innerSplits.length === 0) throw new MatineeError("BAD_OPTION", "Tuning needs at least one inner split.");
  for (const [key, range] of Object.entries(space)) {
    const isEnd = range?.integer ? Number.isInteger : Number.isFinite;
    if (isEnd(range?.low) && isEnd(range.high) && range.low <= range.high) continue;
    const ends = range?.integer ? "whole numbers" : "numbers";
    throw new MatineeError("BAD_OPTION", `The range of ${excerpt(key)} must run from low to high, both ${ends}.`);
  }
}

function candidateOf(settings: Settings, outcomes: readonly Outcome[]): Candidate | undefined {
  if (!outcomes.every((outcome): outcome is Scored => "result" in outcome)) return undefined;
  const values = outcomes.map(({ result: { ranking, rmse = Number.NaN } }) => {
    if (ranking) checkScored(ranking);
    return ranking?.ndcg ?? rmse;
  });
  const [{ result, chosen }] = outcomes;
  const metric = result.ranking ? "ndcg" : "rmse";
  return { settings, value: sum(values) / values.length, metric, centre: { ...chosen, ...settings } };
}

function beats({ metric, value }: Candidate, best: Candidate): boolean {
  return metric === "ndcg" ? value > best.value : value < best.value;
}

/** Anywhere at first, then ever nearer to `centre` as `progress` runs to 1. An option that it lacks is taken as mid-range. */
function propose(space: SearchSpace, random: () => number, progress: number, centre: Settings = {}): Settings {
  const reach = 0.05 + 0.4 * (1 - progress);
  return Object.fromEntries(
    Object.entries(space).map(([key, { low, high, integer }]) => {
      const within = (value: number): number => Math.min(high, Math.max(low, value));
      const isLog = low > 0;
      const offsetOf = (value: number): number => (isLog ? Math.log(value / low) : value - low);
      const span = offsetOf(high);
      const middle = Object.hasOwn(centre, key) ? offsetOf(within(centre[key])) : span / 2;
      const offset = progress < EXPLORING ? span * random() : middle + span * reach * (2 * random() - 1);
      const value = within(isLog ? low * Math.exp(offset) : low + offset);
      return [key, integer ? Math.round(value) : within(Number(value.toPrecision(digitsFor(low, high))))];
    }),
  );
}

/** Three significant digits, and more for a range as narrow as 0.99 to 0.999. */
function digitsFor(low: number, high: number): number {
  const shared = Math.floor(Math.log10(Math.max(-low, high) / (high - low)));
  return shared > 0 ? Math.min(15, 3 + shared) : 3;
}
