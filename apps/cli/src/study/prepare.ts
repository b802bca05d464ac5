import { type Dataset, feedbackOf, MatineeError } from "@matinee/core";
import { countUnknown, type DataFacts, type SplitFacts } from "@matinee/eval";
import {
  checkSplit,
  type HarvardxOptions,
  harvardxSplit,
  holdoutOf,
  lastSplit,
  nextSplit,
  randomSplit,
  type Split,
  timeSplit,
} from "@matinee/split";
import { readData } from "../data.ts";
import type { SplitFlags, SplitMethod } from "../flags/study.ts";
import type { Console } from "../output/console.ts";
import { count } from "../output/text.ts";
import { loadDescribed } from "./describe.ts";
import { stopwatch } from "./stopwatch.ts";

export interface Prepared {
  readonly split: Split;
  readonly facts: { readonly data: DataFacts; readonly split: SplitFacts };
  readonly seconds: { readonly read: number; readonly split: number };
}

const SPLITS: Record<SplitMethod, (data: Dataset, options: HarvardxOptions) => Split> = {
  harvardx: harvardxSplit,
  random: randomSplit,
  time: timeSplit,
  last: lastSplit,
  next: (data) => nextSplit(data),
};

const FEWEST_FOR_ONE_SPLIT = 500_000;

/** Reads and splits the data. The whole dataset is not returned, so that its memory can be freed. */
export async function prepare(source: string | undefined, flags: SplitFlags, io: Console): Promise<Prepared> {
  return (await splitter(source, flags, io))(flags.seed);
}

/** Reads the data once, to split it under any number of seeds. */
export async function splitter(
  source: string | undefined,
  flags: SplitFlags,
  io: Console,
): Promise<(seed: number) => Prepared> {
  const { sampleKind, validation, holdout, repeats } = flags;
  const asked = holdout === undefined ? undefined : holdoutOf({ holdout });
  const fraction = asked && "share" in asked ? asked.share : undefined;
  if (asked && flags.split === "next") {
    throw new MatineeError("BAD_OPTION", "--split next holds out one row of each user, so it takes no --holdout.");
  }
  const lap = stopwatch();
  const { data, facts } = await loadDescribed(source, flags, io);
  const heldOut = validation === undefined ? undefined : await readValidation(validation, data, flags, io);
  const read = lap();

  const method = flags.split ?? (asked && !fraction ? "time" : defaultMethod(data));
  return (seed) => {
    lap();
    const drawn = heldOut ? { train: data, heldOut } : SPLITS[method](data, { seed, sampleKind, holdout });
    const split = checkSplit(drawn, { repeats });
    const unknown = countUnknown(split.train, split.heldOut);
    if (unknown)
      io.note(`Held-out ${facts.feedback} of an unknown user or item, scored like the rest: ${count(unknown)}.`);
    const { cutOff } = split;
    return {
      split,
      facts: { data: facts, split: { method: heldOut ? "file" : method, seed, sampleKind, fraction, cutOff, unknown } },
      seconds: { read, split: lap() },
    };
  };
}

/** Splits the training set as the data was split. A small one is split three times over, where seeds make a difference. */
export function innerSplits({ split: { train, heldOut }, facts }: Prepared, flags: SplitFlags): Split[] {
  const { seed, sampleKind, fraction } = facts.split;
  const atRandom = feedbackOf(train) === "ratings" ? "harvardx" : "random";
  const method = facts.split.method === "file" ? atRandom : facts.split.method;
  // A date lies beyond the training set's end, so a span or a date becomes the share that it came to.
  const share = heldOut.users.length / (train.users.length + heldOut.users.length);
  const holdout = flags.holdout === undefined ? undefined : (fraction ?? share);
  const repeated = train.users.length < FEWEST_FOR_ONE_SPLIT && (method === "harvardx" || method === "random");
  return (repeated ? [0, 1, 2] : [0]).map((step) => SPLITS[method](train, { seed: seed ^ step, sampleKind, holdout }));
}

function defaultMethod(data: Dataset): SplitMethod {
  if (feedbackOf(data) === "ratings") return "harvardx";
  return data.times ? "time" : "random";
}

async function readValidation(path: string, train: Dataset, flags: SplitFlags, io: Console): Promise<Dataset> {
  const { data } = await readData(
    path,
    { ...flags, items: undefined, users: undefined, minCount: undefined, catalogue: false },
    io,
  );
  if (feedbackOf(train) === "ratings" && !data.ratings)
    io.note("The validation set has no ratings, so only lists are scored.");
  return data;
}
