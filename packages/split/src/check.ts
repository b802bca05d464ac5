import { checkDataset, type Dataset, feedbackOf, MatineeError } from "@matinee/core";
import { countCopies } from "./copies.ts";
import { DisjointSplit, LEAST_FILLED, type Split } from "./split.ts";

export interface CheckOptions {
  /** Whether a held-out event may repeat a pair that trains. */
  readonly repeats?: boolean;
}

/** Logs record a few events twice: up to this many, or this share of the held-out rows. */
const CHANCE_COPIES = 5;
const CHANCE_SHARE = 0.02;

/**
 * Refuses a split whose score would mislead: one with an empty side, with far fewer held-out rows than it meant to
 * have, or whose held-out rows also train. Returns it with one rating for each pair on each side.
 */
export function checkSplit<Data extends Dataset>(split: Split<Data>, options: CheckOptions = {}): Split<Data> {
  checkSizes(split);
  if ("disjoint" in split) return split;
  const given = { ...split, train: checkDataset(split.train), heldOut: checkDataset(split.heldOut) };
  checkCopies(given, options);
  return new DisjointSplit(given);
}

function checkSizes({ train, heldOut, goal, cutOff, shortBy = 0 }: Split): void {
  const rows = heldOut.users.length;
  const noun = feedbackOf(train) === "ratings" ? "ratings" : "events";
  if (rows < LEAST_FILLED * (rows + shortBy)) {
    const lack = cutOff === undefined ? `${noun} per user and item` : "distinct times";
    const outcome = `it holds out ${counted(rows)} where it meant to hold out ${counted(rows + shortBy)}`;
    throw new MatineeError("BAD_DATA", `The data has too few ${lack} for this split: ${outcome}. Use --split random.`);
  }
  if (rows > 0 && train.users.length > 0) return;
  const advice =
    cutOff !== undefined
      ? " Give a --holdout that falls within the data's times."
      : goal === "next"
        ? " No user has two. Use --split random."
        : "";
  throw new MatineeError("BAD_DATA", `The split leaves no ${noun} to ${rows > 0 ? "train" : "score"} on.${advice}`);
}

function checkCopies({ train, heldOut }: Split, { repeats }: CheckOptions): void {
  const rows = heldOut.users.length;
  const copies = countCopies(train, heldOut);
  const rated = feedbackOf(train) === "ratings" && heldOut.ratings !== undefined;
  const timed = train.times !== undefined && heldOut.times !== undefined;
  const chance = rated ? 0 : Math.max(CHANCE_COPIES, CHANCE_SHARE * rows);
  // Without times a repeat looks like a copy, so where repeats are expected only a set of nothing else is refused.
  const expected = repeats && !rated && !timed;
  if (expected ? copies < rows || copies <= chance : copies < rows && copies <= chance) return;
  const ifLater = rated || repeats ? "give both sets their times" : "give both sets their times, or use --repeats";
  throw new MatineeError(
    "BAD_DATA",
    `${counted(copies)} of the ${counted(rows)} held-out rows are copies of training rows, so the score would ` +
      `mislead. Take them out of the training data.${timed ? "" : ` If they came later, ${ifLater}.`}`,
  );
}

function counted(count: number): string {
  return count.toLocaleString("en-US");
}
