// The only code that knows an old version of the file. The numbers here are the constants that it was written under.

import type { ItemInfo } from "@matinee/core";
import type { Biases } from "../algorithms/biases.ts";
import { type Neighbours, packLists } from "../algorithms/knn/search.ts";
import { mapArrays } from "../algorithms/open.ts";
import { itemTableOf, type Scale, userTableOf } from "../data/corpus.ts";
import { type RatingMatrix, sortByTime } from "../data/history.ts";
import { areStarts } from "../maths/soundness.ts";
import { copyInto } from "../runtime/arena.ts";
import { type Container, VERSION } from "./container.ts";
import { storeCorpus } from "./stored-corpus.ts";

/** A container of the current version with the same model in it. */
export async function migrate(container: Container): Promise<Container> {
  const { version, value } = container;
  // Version 4 only added optional fields, and 3 changed only the neighbours, so most files are read straight into place.
  if (version >= 3 || (version === 2 && !/^(knn-|blend)/.test((value as Member).name))) return container;
  await container.fill();
  const second = (version === 1 ? fromVersion1(value as Version1) : value) as Member;
  return {
    version: VERSION,
    value: { ...second, state: fromVersion2(second) },
    relocate: (part, allocate) =>
      mapArrays(part, (array) => {
        const copy = allocate(array);
        copyInto(copy, array);
        return copy;
      }),
    fill: async () => {},
  };
}

interface Member {
  readonly name: string;
  readonly state: State;
}

/** The fields that have moved or changed, of whichever model has them. */
interface State extends Biases {
  readonly biases: Biases;
  readonly members: readonly Member[];
  readonly recipe: { readonly factors: number; readonly penalty: number; readonly smallness: number };
  readonly neighbours: number;
  readonly candidates: number;
  readonly lists: Neighbours;
  readonly times?: Float64Array;
  readonly userDoubt: Float32Array;
  readonly itemDoubt: Float32Array;
  readonly userPrior: { readonly lanes: number };
  readonly moments: { readonly starts: Int32Array; readonly times: Uint32Array; origin: number; effects: Int8Array };
}

interface Version1 extends Member {
  readonly corpus: {
    readonly userIds: string[];
    readonly itemIds: string[];
    readonly catalogue?: readonly (ItemInfo | undefined)[];
    readonly scale: Scale;
    readonly itemCounts: Int32Array;
    readonly history: RatingMatrix;
  };
}

/** Every row's list of neighbours had the same room. */
function fromVersion2({ name, state }: Member): object {
  if (name === "blend")
    return { ...state, members: state.members.map((member) => ({ ...member, state: fromVersion2(member) })) };
  if (!name.startsWith("knn-")) return state;
  if (!(state.candidates >= 1)) throw new Error("its lists are unsound");
  return { ...state, lists: packLists(state.lists, state.candidates, 0) };
}

function fromVersion1(old: Version1): object {
  const { name, state } = old;
  const { userIds, itemIds, catalogue, scale, itemCounts, history } = old.corpus;
  if (!areStarts(history.starts, userIds.length, history.items.length)) throw new Error("its history is unsound");
  const infos = catalogue && new Map(itemIds.flatMap((id, item) => (catalogue[item] ? [[id, catalogue[item]]] : [])));
  // Only a forest knew when each rating was made.
  const times = (name === "blend" ? state.members : [old]).find((member) => member.name === "forest")?.state.times;
  const corpus = storeCorpus({
    feedback: "ratings",
    rated: true,
    users: userTableOf({ userIds }),
    items: itemTableOf({ itemIds, catalogue: infos }),
    userCount: userIds.length,
    itemCount: itemIds.length,
    eventCount: history.items.length,
    scale,
    popularity: itemCounts,
    history: times ? sortByTime({ ...history, times }) : history,
  });
  const biases = name === "popular" ? state : name === "ials" ? state.biases : undefined;
  return { ...old, corpus, baseline: biases && { biases, share: 1 }, state: stateOf(old, scale) };
}

function stateOf({ name, state }: Member, scale: Scale): object {
  switch (name) {
    case "mf": {
      const { factors, penalty, smallness } = state.recipe;
      const [prior, bias] = [1.35 * smallness ** 0.18, Math.max(1, penalty) * 4.5];
      return { ...state, factors, userPenalties: { scale: penalty, weight: 0.021, power: -0.11, prior, bias } };
    }
    case "bayes": {
      const { starts, times, origin, effects } = state.moments;
      return {
        ...state,
        userVariances: state.userDoubt,
        itemVariances: state.itemDoubt,
        userPrior: { ...state.userPrior, dimensions: state.userPrior.lanes },
        moments: { starts, times: Float64Array.from(times, (time) => origin + time) },
        burstEffects: effects,
        constants: {
          gaps: [0, 60, 3600, 30 * 86_400],
          effectStep: 1 / 64,
          varianceInflation: 1.3,
          outerWidth: 1,
          userNoiseShape: 10,
          draws: 200,
          firstBurnIn: 20,
          laterBurnIn: 3,
        },
      };
    }
    case "knn-item":
      return { ...state, reach: 200 };
    case "knn-user":
      return { ...state, reach: 2 * state.neighbours };
    case "forest":
      return { ...state, settings: { eraYears: 8, userLambda: 5, likingLambda: 8 } };
    case "blend":
      return { ...state, members: state.members.map((member) => ({ ...member, state: stateOf(member, scale) })) };
    case "ials": {
      // It knew no dislikes.
      const likedFrom = Math.fround(scale.mean);
      const confidence = {
        likedFrom,
        dislikedBelow: -Number.MAX_VALUE,
        lukewarm: 0.3,
        disliked: 0.3,
        typicalWeight: 1,
      };
      return { ...state, confidence, foldInSteps: 20 };
    }
    default:
      return state;
  }
}
