import { type Dataset, feedbackOf } from "@matinee/core";
import { distributionOf, type FitFacts, type Learner, score } from "@matinee/eval";
import {
  type FitOptions,
  fit,
  type InnerSplit,
  type Model,
  type SampleKind,
  TrainingSet,
  type TreeGrower,
} from "@matinee/models";
import { CAPSTONE, type NamedSpec } from "../specs.ts";

/** Makes learners of specs. Those of Matinee's models that meet the same rows share one TrainingSet. */
export class Learners {
  private readonly seed: number;
  private readonly sampleKind?: SampleKind;
  private readonly treeGrower?: TreeGrower;
  private readonly trainingSets = new WeakMap<Dataset, TrainingSet>();

  constructor(
    { seed, sampleKind }: { readonly seed: number; readonly sampleKind?: SampleKind },
    treeGrower?: TreeGrower,
  ) {
    this.treeGrower = treeGrower;
    this.seed = seed;
    this.sampleKind = sampleKind;
  }

  of({ name, spec, own }: NamedSpec): Learner {
    if (own) {
      const learner = own.module.learnerWith(own.settings);
      return { ...learner, name, fit: (train, context) => learner.fit(train, { ...context, seed: this.seed }) };
    }
    return {
      name,
      fit: (train, context) =>
        fit(this.trainingSetOf(train), { ...context, ...spec, seed: this.seed, treeGrower: this.treeGrower }),
      describe: (model: Model, train) => this.describe(model, train),
    };
  }

  /** The split on which the capstone's models have their inner RMSE. Undefined for any other model, and on events. */
  innerSplitFor(model: string, train: Dataset): InnerSplit | undefined {
    const applies = CAPSTONE.includes(model) && feedbackOf(train) === "ratings";
    return applies ? this.trainingSetOf(train).inner(this.seed) : undefined;
  }

  private trainingSetOf(train: Dataset): TrainingSet {
    const training = this.trainingSets.get(train) ?? new TrainingSet(train, { sampleKind: this.sampleKind });
    this.trainingSets.set(train, training);
    return training;
  }

  private async describe(model: Model, train: Dataset): Promise<FitFacts> {
    const { sweep, effects, curve, importance, weights, signals } = model.diagnostics;
    const facts = {
      options: model.options,
      importance: importance && [...importance],
      weights: weights && [...weights],
      signals: signals && [...signals],
    };
    // The rest is about ratings and their errors.
    if (feedbackOf(train) === "events") return facts;
    return {
      ...facts,
      testRmse:
        sweep?.find(({ lambda }) => lambda === model.options.lambda)?.rmse ?? (await this.innerRmse(model, train)),
      sweep: sweep && [...sweep],
      curve: curve && [...curve],
      effects: effects?.length
        ? effects.map(({ effect, values }) => ({ effect, ...distributionOf(values) }))
        : undefined,
    };
  }

  private async innerRmse({ name, options }: Model, train: Dataset): Promise<number | undefined> {
    const inner = this.innerSplitFor(name, train);
    if (!inner) return undefined;
    const model = await fit(inner.train, { model: name, ...options, seed: this.seed } as FitOptions);
    const { rmse } = score(model, inner.heldOut);
    model.dispose();
    return rmse;
  }
}
