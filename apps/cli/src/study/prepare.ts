import { type Dataset, MatineeError } from "@matinee/core";
import { countUnknown } from "@matinee/eval";
import type { Results } from "@matinee/report";
import {
  type HarvardxOptions,
  harvardxSplit,
  lastSplit,
  randomSplit,
  type SampleKind,
  type Split,
  timeSplit,
} from "@matinee/split";
import { describeData, loadData, readData } from "../data.ts";
import type { DataFlags } from "../flags/data.ts";
import type { Console } from "../output/console.ts";
import { count } from "../output/text.ts";
import { stopwatch } from "./stopwatch.ts";

export interface SplitFlags extends DataFlags {
  readonly split: keyof typeof SPLITS;
  readonly sampleKind: SampleKind;
  readonly validation?: string;
  readonly seed: number;
}

interface Prepared extends Split, Pick<Results, "data" | "split"> {
  readonly seconds: { read: number; split: number };
}

const SPLITS = { harvardx: harvardxSplit, random: randomSplit, time: timeSplit, last: lastSplit };
const FEWEST_FOR_ONE_SPLIT = 500_000;

/** Reads and splits the data. The whole dataset is not returned, so that its memory can be freed. */
export async function prepare(source: string | undefined, flags: SplitFlags, io: Console): Promise<Prepared> {
  const { seed, sampleKind, validation } = flags;
  const lap = stopwatch();
  const loaded = await loadData(source, flags, io);
  const { name, data } = loaded;
  const given = validation === undefined ? undefined : await readValidation(validation, flags, io);
  const facts = describeData(loaded, io);
  const read = lap();

  const { train, heldOut } = given ? { train: data, heldOut: given } : divide(data, name, flags);
  const unknown = countUnknown(train, heldOut);
  if (unknown) io.note(`Held-out ratings of an unknown user or item, scored with the fallback: ${count(unknown)}.`);
  const split = { method: given ? ("file" as const) : flags.split, seed, sampleKind, unknown };
  return { train, heldOut, data: facts, split, seconds: { read, split: lap() } };
}

/** Splits the training set as the data was split. A small one is split three times over, where seeds make a difference. */
export function innerSplits(train: Dataset, flags: SplitFlags): Split[] {
  const repeated =
    train.ratings.length < FEWEST_FOR_ONE_SPLIT && (flags.split === "harvardx" || flags.split === "random");
  return (repeated ? [0, 1, 2] : [0]).map((step) =>
    divide(train, "The training set", { ...flags, seed: flags.seed ^ step }),
  );
}

function divide(data: Dataset, name: string, { split, seed, sampleKind }: SplitFlags): Split {
  const options: HarvardxOptions = { seed, sampleKind };
  const { train, heldOut } = SPLITS[split](data, options);
  if (train.ratings.length > 0 && heldOut.ratings.length > 0) return { train, heldOut };
  const lack = split === "time" ? "too few distinct times" : "too few ratings per user and item";
  throw new MatineeError("BAD_DATA", `${name} has ${lack} for the ${split} split.`);
}

async function readValidation(path: string, { columns, scale }: DataFlags, io: Console): Promise<Dataset> {
  return (await readData(path, { columns, scale, catalogue: false }, io)).data;
}
