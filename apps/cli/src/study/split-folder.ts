// A split on disk: train.csv, validation.csv, and split.json, which vouches for both.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Dataset, type JobOptions, MatineeError } from "@matinee/core";
import { writeAtomically } from "@matinee/core/node";
import { openSplitRecord, RESULTS_VERSION, type SplitRecord } from "@matinee/eval";
import { fingerprint, readRatings, toCsv } from "@matinee/ingest";
import { notOurs } from "@matinee/report";
import { DisjointSplit } from "@matinee/split";
import type { Prepared } from "./prepare.ts";
import { stopwatch } from "./stopwatch.ts";

const SIDES = ["train.csv", "validation.csv"];
const RECORD = "split.json";

/** The record goes first, so that a folder left half written is known for ours, and fails its fingerprints. */
export async function writeSplit(directory: string, { split, facts }: Omit<Prepared, "seconds">): Promise<void> {
  const taken = [RECORD, ...SIDES].map((name) => join(directory, name)).find(existsSync);
  if (taken && !(await recordIn(directory))) throw notOurs(taken);
  const { train, heldOut, goal = "random" } = split;
  const sides = [train, heldOut];
  const record = {
    format: "matinee-split",
    version: RESULTS_VERSION,
    ...facts,
    goal,
    sides: sides.map((side) => ({ fingerprint: fingerprintOf(side), rated: side.ratings !== undefined })),
    catalogue: train.catalogue && [...train.catalogue],
    userInfo: train.userInfo && [...train.userInfo],
  };
  await writeAtomically(join(directory, RECORD), `${JSON.stringify(record)}\n`);
  for (const [at, name] of SIDES.entries()) await writeAtomically(join(directory, name), toCsv(sides[at]));
}

export async function readSplit(directory: string, job: JobOptions): Promise<Prepared> {
  const lap = stopwatch();
  const json = await recordIn(directory);
  if (!json) {
    const fold = join(directory, "fold-1");
    const remedy = existsSync(fold) ? `Give one fold, such as ${fold}` : "Run split first";
    throw new MatineeError("NOT_FOUND", `${directory} has no ${RECORD} of Matinee's. ${remedy}.`);
  }
  const record = openSplitRecord(json, join(directory, RECORD));
  const train = await readSide(directory, record, 0, job);
  const heldOut = await readSide(directory, record, 1, job);
  return {
    split: new DisjointSplit({ train, heldOut, goal: record.goal, cutOff: record.split.cutOff }),
    facts: { data: record.data, split: record.split },
    seconds: { read: lap(), split: 0 },
  };
}

async function readSide(directory: string, record: SplitRecord, at: number, job: JobOptions): Promise<Dataset> {
  const path = join(directory, SIDES[at]);
  const side = record.sides.at(at);
  // The ratings were judged when they were first read, and a part of them may look odd where the whole did not.
  const rated = side?.rated && ({ feedback: "ratings", scale: [-Infinity, Infinity] } as const);
  const { data } = await readRatings(path, { ...rated, catalogue: false, ...job });
  if (fingerprintOf(data) !== side?.fingerprint) {
    throw new MatineeError("BAD_DATA", `${path} is not as split wrote it. Run split again.`);
  }
  const { catalogue, userInfo } = record;
  return {
    ...data,
    feedback: record.data.feedback,
    catalogue: catalogue && new Map(catalogue),
    userInfo: userInfo && new Map(userInfo),
  };
}

/** Reading numbers the kinds afresh, and drops a column of no times. */
function fingerprintOf({ times, kinds: _kinds, kindNames: _names, ...rest }: Dataset): string {
  return fingerprint({ ...rest, times: times?.some(Number.isFinite) ? times : undefined });
}

async function recordIn(directory: string): Promise<unknown> {
  const json = await readFile(join(directory, RECORD), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  return json?.format === "matinee-split" ? json : undefined;
}
