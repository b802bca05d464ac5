import type { Dataset, Feedback } from "../dataset.ts";
import { MatineeError } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import { selectRows } from "../subset.ts";
import { isRating, numberOf } from "./values.ts";

/** What the values in rows mean, whether the rows come from a file or from a program. */
export interface ValueOptions {
  /** The lowest and highest rating. Any other is an error, and any within them is accepted. */
  readonly scale?: readonly [number, number];
  /** A rating that means "not rated", or several. Such rows are dropped. */
  readonly missing?: number | string | readonly (number | string)[];
  /** `events` counts every row and ignores ratings; `ratings` insists on them. By default the data decides. */
  readonly feedback?: Feedback;
  /** How much each kind of event counts, such as `{ view: 1, purchase: 5 }`. 0 leaves a kind out. */
  readonly weights?: Readonly<Record<string, number>>;
}

/** A kind is stored in a byte. */
export const MAX_KINDS = 256;

export function checkValueOptions({ scale, feedback, weights = {} }: ValueOptions): void {
  const fail = (message: string): never => {
    throw new MatineeError("BAD_OPTION", message);
  };
  if (scale && !(scale[0] < scale[1])) {
    fail(`A scale runs from low to high, not from ${excerpt(scale[0])} to ${excerpt(scale[1])}.`);
  }
  if (![undefined, "ratings", "events"].includes(feedback))
    fail(`Feedback is ratings or events, not ${excerpt(feedback)}.`);
  for (const [kind, weight] of Object.entries(weights)) {
    if (!isRating(weight) || weight < 0)
      fail(`The weight of ${excerpt(kind)} must be 0 or more, not ${excerpt(weight)}.`);
  }
}

/** The `missing` option as numbers, rounded as ratings are, and as the words that are not numbers. */
export function missingCodes({ missing = [] }: ValueOptions): (number | string)[] {
  return [missing].flat().map((code) => (Number.isNaN(numberOf(code)) ? String(code) : Math.fround(numberOf(code))));
}

/**
 * The last step of any reading. Weighs each kind, leaves out events that count for nothing or less, such as returns,
 * and marks ratings that are all the same as events.
 */
export function settle(data: Dataset, options: ValueOptions): Dataset {
  const { times, ...untimed } = options.weights ? weighKinds(data, options.weights) : data;
  let settled: Dataset = times?.some((time) => !Number.isNaN(time)) ? { ...untimed, times } : untimed;
  const { weights, ratings } = settled;
  if (weights?.some((weight) => weight <= 0)) {
    const counted = new Uint8Array(weights.length).map((_, row) => +(weights[row] > 0));
    settled = selectRows(settled, counted, 1);
  }
  const allSame = ratings && ratings.length > 1 && ratings.every((rating) => rating === ratings[0]);
  return allSame && options.feedback !== "ratings" ? { ...settled, feedback: "events" } : settled;
}

function weighKinds(data: Dataset, byName: Readonly<Record<string, number>>): Dataset {
  const { kinds, kindNames = [], weights: own } = data;
  if (!kinds)
    throw new MatineeError("BAD_OPTION", "The weights option weighs kinds of event, but the data has no kinds.");
  const unweighed = kindNames.filter((name) => !Object.hasOwn(byName, name));
  if (unweighed.length > 0) {
    const names = unweighed.slice(0, 8).map(excerpt).join(", ");
    throw new MatineeError(
      "BAD_OPTION",
      `--weights (the weights option) leaves out ${names}. Give every kind a weight, or 0 to drop it.`,
    );
  }
  const byKind = kindNames.map((name) => byName[name]);
  const weights = new Float32Array(kinds.length).map((_, row) => byKind[kinds[row]] * (own?.[row] ?? 1));
  return { ...data, weights, kindWeights: { ...byName } };
}
