import { labelled, MatineeError } from "@matinee/core";
import { harvardxSplit } from "@matinee/split";
import { fitBaseline } from "../baseline.ts";
import { areSoundBiases, type Biases } from "../biases.ts";
import { type Corpus, corpusOf } from "../corpus.ts";
import type { FitContext, ModelDefinition, Scorer, Taste } from "../definition.ts";
import { areFinite } from "../file/soundness.ts";
import { type OptionValues, resolveOptions } from "../options.ts";
import { predictAll } from "../serve/batch.ts";
import { Engine, type Viewer } from "../serve/engine.ts";
import { type Lookup, readSpec } from "../spec.ts";
import { TrainingSet } from "../training-set.ts";
import { fitWeights, type Weights } from "./weights.ts";

export interface BlendOptions {
  /** Such as `bayes+mf(factors=64,epochs=20)`. */
  readonly models?: string;
}

interface BlendState extends Weights {
  readonly biases: Biases;
  readonly members: readonly { readonly name: string; readonly state: unknown }[];
}

interface Member {
  readonly label: string;
  readonly name: string;
  readonly definition: ModelDefinition;
  readonly options: OptionValues;
}

/**
 * Stacked generalisation (Wolpert 1992):
 *
 *     rating = intercept + sum of weight[m] * member m's prediction
 *
 * The weights come from members fitted on an inner split. The members are then fitted again on every row.
 */
export function blend(lookUp: Lookup): ModelDefinition<BlendOptions, BlendState> {
  return {
    summary: "A weighted sum of other models, with weights learnt on an inner split",
    options: {
      models: {
        type: "text",
        default: "bayes+mf+knn-item",
        check: (text) => membersOf(text, lookUp),
        help: "The members, joined by +, with any options in brackets: bayes(effort=fast)+mf",
      },
    },

    async fit(training, { models }, context) {
      const members = membersOf(models as string, lookUp);
      const weights = await learnWeights(members, training, context);
      const states: BlendState["members"][number][] = [];
      for (const member of members)
        states.push({ name: member.name, state: (await fitMember(member, training, context)).scorer.state });
      const diagnostics = { weights: members.map(({ label }, at) => ({ model: label, weight: weights.weights[at] })) };
      return { state: { ...weights, biases: fitBaseline(training), members: states }, diagnostics };
    },

    isSound: ({ biases, intercept, weights, members }, corpus) =>
      areSoundBiases(biases, corpus) &&
      areFinite(intercept, ...weights) &&
      weights.length === members.length &&
      members.every(({ name, state }) => lookUp(name).isSound(state, corpus)),

    open(state, corpus) {
      const engines = state.members.map((member) => new Engine(lookUp(member.name), member.state, corpus));
      const members = state.members.map(({ name }, at) => ({ name, state: engines[at].scorer.state }));
      return blendScorer({ ...state, members }, engines, corpus);
    },
  };
}

function membersOf(text: string, lookUp: Lookup): Member[] {
  return text.split(/\+(?![^(]*\))/).map((label) => {
    const { model: name, ...given } = readSpec(label.replace(/\((.*)\)\s*$/s, ":$1"), lookUp);
    const definition = lookUp(name);
    if (name === "blend" || definition.ranking)
      throw new MatineeError("BAD_OPTION", `${name} cannot be a member of a blend.`);
    return { label: label.trim(), name, definition, options: resolveOptions(name, definition.options, given) };
  });
}

async function learnWeights(
  members: readonly Member[],
  { data, scale }: TrainingSet,
  context: FitContext,
): Promise<Weights> {
  const { train, heldOut } = harvardxSplit(data, { seed: context.seed });
  const predictions = members.map((): Float64Array => new Float64Array());
  if (heldOut.ratings.length > 0) {
    const inner = new TrainingSet(train);
    for (const [at, member] of members.entries())
      predictions[at] = predictAll(await fitMember(member, inner, context), heldOut);
  }
  return fitWeights(predictions, heldOut.ratings, scale);
}

async function fitMember(
  { label, definition, options }: Member,
  training: TrainingSet,
  context: FitContext,
): Promise<Engine> {
  const { state } = await definition.fit(training, options, labelled(context, label));
  return new Engine(definition, state, corpusOf(training));
}

function blendScorer(state: BlendState, engines: readonly Engine[], { itemIds }: Corpus): Scorer<BlendState> {
  const { intercept, weights, biases } = state;
  const tasteAmong = (viewers: readonly Viewer[]): Taste => ({
    estimate: (item, time) =>
      engines.reduce((total, engine, at) => total + weights[at] * engine.predict(viewers[at], item, time), intercept),
    scoreAll() {
      const scores = new Float32Array(itemIds.length).fill(intercept);
      engines.forEach((engine, at) => {
        const own = engine.scoreAll(viewers[at]);
        for (let item = 0; item < scores.length; item++) scores[item] += weights[at] * own[item];
      });
      return scores;
    },
  });
  const { scorer: heaviest } = engines[weights.indexOf(Math.max(...weights))];
  return {
    state,
    biases,
    tasteOf: (user) => tasteAmong(engines.map((engine) => engine.viewerAt(user))),
    foldIn: (own) => tasteAmong(engines.map((engine) => engine.guest(own))),
    likeness: heaviest.likeness?.bind(heaviest),
    ratingWeights: heaviest.ratingWeights?.bind(heaviest),
  };
}
