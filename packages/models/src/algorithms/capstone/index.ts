import { asWritten, quantile } from "@matinee/core";
import * as v from "valibot";
import type { Corpus } from "../../data/corpus.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { doubles, haveLength, ints } from "../../maths/soundness.ts";
import type { Algorithm, Fitted, NoOptions, Trainer } from "../algorithm.ts";
import { areSoundBiases, biasesSchema } from "../biases.ts";
import { EFFECTS, type Effect, type FittedEffects, fitEffects } from "../effects.ts";
import { ratingScorer } from "../predictor.ts";
import type { Scorer } from "../scorer.ts";
import { chooseLambda, sweepLambda } from "./sweep.ts";

export const effectsEntries: { readonly [Key in keyof FittedEffects]: v.GenericSchema<unknown, FittedEffects[Key]> } = {
  biases: biasesSchema,
  effects: v.array(v.object({ effect: v.picklist(EFFECTS), values: doubles, groups: ints })),
};

export const sumOfEffects: Algorithm<FittedEffects> = {
  schema: v.object(effectsEntries),
  isSound: areSoundEffects,
  open,
};

export interface RegularisedOptions {
  readonly lambda?: number;
}

export const REGULARISED_OPTIONS: Trainer<RegularisedOptions>["options"] = {
  lambda: {
    type: "number",
    min: 0,
    max: 1e6,
    search: [0.3, 50],
    help: "Shrinkage; by default the best of 0 to 10 on an inner split",
  },
};

export function median(): Trainer<NoOptions, FittedEffects> {
  return plainEffects("The median rating", [], ({ levels }) => asWritten(quantile(levels, 0.5)));
}

export function plainEffects(
  summary: string,
  sequence: readonly Effect[],
  centreOf: (training: TrainingSet) => number = ({ scale }) => scale.mean,
): Trainer<NoOptions, FittedEffects> {
  return {
    summary,
    options: {},
    fit: async (training) => fitted(fitEffects(training, centreOf(training), sequence, 0)),
  };
}

export function regularisedEffects(
  summary: string,
  sequence: readonly Effect[],
): Trainer<RegularisedOptions, FittedEffects> {
  return {
    summary,
    options: REGULARISED_OPTIONS,
    async fit(training, options, context) {
      const inner = options.lambda === undefined ? training.inner(context.seed) : undefined;
      const sweep = inner && (await sweepLambda(inner, sequence, context));
      const lambda = options.lambda ?? chooseLambda(sweep);
      const { state, diagnostics } = fitted(fitEffects(training, training.scale.mean, sequence, lambda));
      return { state, chosen: { lambda }, diagnostics: { ...diagnostics, sweep } };
    },
  };
}

function fitted(state: FittedEffects): Fitted<NoOptions, FittedEffects> {
  return { state, diagnostics: { effects: state.effects.filter(({ values }) => values.length > 0) } };
}

export function areSoundEffects({ biases, effects }: FittedEffects, corpus: Corpus): boolean {
  return (
    areSoundBiases(biases, corpus) &&
    effects.every(
      ({ effect, values, groups }) =>
        haveLength(effect === "user" ? corpus.userCount : corpus.itemCount, groups) &&
        groups.every((group) => group >= -1 && group < values.length),
    )
  );
}

function open({ biases, effects }: FittedEffects, corpus: Corpus): Scorer {
  const age = effects.find(({ effect }) => effect === "age");
  return ratingScorer({ biases, unclipped: true, ageEffect: (item) => age?.values[age.groups[item]] ?? 0 }, corpus);
}
