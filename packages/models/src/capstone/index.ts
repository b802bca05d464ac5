import { asWritten, quantile } from "@matinee/core";
import { areSoundBiases } from "../biases.ts";
import type { Corpus } from "../corpus.ts";
import type { Fitted, ModelDefinition, Scorer } from "../definition.ts";
import type { TrainingSet } from "../training-set.ts";
import { type Effect, type FittedEffects, fitEffects, USUAL_LAMBDA } from "./effects.ts";
import { sweepLambda } from "./sweep.ts";

export type NoOptions = Record<never, never>;

export interface RegularisedOptions {
  readonly lambda?: number;
}

export const median: ModelDefinition<NoOptions> = plainEffects("The median rating", [], ({ levels }) =>
  asWritten(quantile(levels, 0.5)),
);

export function plainEffects(
  summary: string,
  sequence: readonly Effect[],
  centreOf: (training: TrainingSet) => number = ({ scale }) => scale.mean,
): ModelDefinition<NoOptions, FittedEffects> {
  return {
    summary,
    options: {},
    unclipped: true,
    fit: async (training) => fitted(fitEffects(training, centreOf(training), sequence, 0)),
    isSound,
    open,
  };
}

export function regularisedEffects(
  summary: string,
  sequence: readonly Effect[],
): ModelDefinition<RegularisedOptions, FittedEffects> {
  return {
    summary,
    options: {
      lambda: {
        type: "number",
        min: 0,
        max: 1e6,
        search: [0.3, 50],
        help: "Shrinkage; by default the best of 0 to 10 on an inner split",
      },
    },
    unclipped: true,
    async fit(training, options, context) {
      const inner = options.lambda === undefined ? training.inner(context.seed) : undefined;
      const sweep = inner && (await sweepLambda(inner, sequence, context));
      const best = sweep?.reduce((first, point) => (point.rmse < first.rmse ? point : first));
      const lambda = options.lambda ?? best?.lambda ?? USUAL_LAMBDA;
      const { state, diagnostics } = fitted(fitEffects(training, training.scale.mean, sequence, lambda));
      return { state, chosen: { lambda }, diagnostics: { ...diagnostics, sweep } };
    },
    isSound,
    open,
  };
}

function fitted(state: FittedEffects): Fitted<NoOptions, FittedEffects> {
  return { state, diagnostics: { effects: state.effects.filter(({ values }) => values.length > 0) } };
}

function isSound({ biases, effects }: FittedEffects, corpus: Corpus): boolean {
  return (
    areSoundBiases(biases, corpus) &&
    effects.every(({ values, groups }) => values instanceof Float64Array && groups instanceof Int32Array)
  );
}

function open(state: FittedEffects): Scorer<FittedEffects> {
  const age = state.effects.find(({ effect }) => effect === "age");
  return { state, biases: state.biases, additive: true, ageEffect: (item) => age?.values[age.groups[item]] ?? 0 };
}
