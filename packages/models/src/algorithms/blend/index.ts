import { labelled, MatineeError } from "@matinee/core";
import * as v from "valibot";
import type { TrainingSet } from "../../data/training-set.ts";
import { real } from "../../maths/soundness.ts";
import type { Algorithm, FitContext, Trainable, Trainer } from "../algorithm.ts";
import { areSoundBiases, biasesSchema, publicBiases } from "../biases.ts";
import { type Mixture, mixtureScorer } from "../mixture.ts";
import { predictHeldOut } from "../open.ts";
import { type OptionValues, resolveOptions } from "../options.ts";
import { fitBaseline } from "../ridge-biases.ts";
import type { RatingScorer } from "../scorer.ts";
import { type Lookup, readSpec } from "../spec.ts";
import { fitWeights, type Weights } from "./weights.ts";

export interface BlendOptions {
  /** Such as `bayes+mf(factors=64,epochs=20)`. */
  readonly models?: string;
}

interface BlendState extends Mixture {
  readonly members: readonly { readonly name: string; readonly state: unknown }[];
}

interface Member {
  readonly label: string;
  readonly name: string;
  readonly algorithm: Trainable;
  readonly options: OptionValues;
}

/**
 * Stacked generalisation (Wolpert 1992):
 *
 *     rating = intercept + sum of weight[m] * member m's prediction
 *
 * The weights come from members fitted on an inner split. The members are then fitted again on every row.
 */
export function blend(lookUp: Lookup): Algorithm<BlendState> {
  return {
    schema: v.object({
      intercept: real,
      weights: v.pipe(v.array(real), v.nonEmpty()),
      biases: biasesSchema,
      members: v.array(
        v.pipe(
          v.object({ name: v.string(), state: v.unknown() }),
          v.transform(({ name, state }) => ({ name, state: v.parse(lookUp(name).schema, state) })),
        ),
      ),
    }),

    isSound: ({ biases, weights, members }, corpus) =>
      areSoundBiases(biases, corpus) &&
      weights.length === members.length &&
      members.every(({ name, state }) => !lookUp(name).ranking && lookUp(name).isSound(state, corpus)),

    open(state, corpus, arena) {
      const members = state.members.map((member) => lookUp(member.name).open(member.state, corpus, arena));
      return mixtureScorer(state, members as RatingScorer[], corpus, arena);
    },

    forPublic: (blended, items) => ({
      ...blended,
      biases: publicBiases(blended.biases, items),
      members: blended.members.map(({ name, state }) => {
        const { forPublic } = lookUp(name);
        if (!forPublic) throw new MatineeError("BAD_OPTION", `This blend has no public form, since ${name} has none.`);
        return { name, state: forPublic(state, items) };
      }),
    }),

    workspace: ({ members }, sizes) =>
      members.reduce((bytes, { name, state }) => bytes + (lookUp(name).workspace?.(state, sizes) ?? 0), 0),
  };
}

export function blendTrainer(lookUp: Lookup<Trainable>): Trainer<BlendOptions, BlendState> {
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

    guarded: true,
    async fit(training, { models }, context) {
      const members = membersOf(models as string, lookUp);
      const weights = await learnWeights(members, training, context);
      const states: BlendState["members"][number][] = [];
      for (const member of members)
        states.push({ name: member.name, state: await fitMember(member, training, context) });
      const diagnostics = { weights: members.map(({ label }, at) => ({ model: label, weight: weights.weights[at] })) };
      return { state: { ...weights, biases: fitBaseline(training), members: states }, diagnostics };
    },
  };
}

function membersOf(text: string, lookUp: Lookup<Trainable>): Member[] {
  return text.split(/\+(?![^(]*\))/).map((label) => {
    const { model: name, ...given } = readSpec(label.replace(/\((.*)\)\s*$/s, ":$1"), lookUp);
    const algorithm = lookUp(name);
    if (name === "blend" || algorithm.ranking)
      throw new MatineeError("BAD_OPTION", `${name} cannot be a member of a blend.`);
    return { label: label.trim(), name, algorithm, options: resolveOptions(name, algorithm.options, given) };
  });
}

async function learnWeights(members: readonly Member[], training: TrainingSet, context: FitContext): Promise<Weights> {
  const inner = training.inner(context.seed, context.goal ?? "random");
  const predictions: Float64Array[] = [];
  for (const member of members) {
    const state = inner && (await fitMember(member, inner.train, context));
    predictions.push(inner ? predictHeldOut(member.algorithm, state, inner) : new Float64Array());
  }
  return fitWeights(predictions, inner?.heldOut.ratings ?? new Float32Array(), training.scale);
}

async function fitMember(
  { label, algorithm, options }: Member,
  training: TrainingSet,
  context: FitContext,
): Promise<unknown> {
  return (await algorithm.fit(training, options, labelled(context, label))).state;
}
