// The sets that `fetch` can't download. Each is a folder under MATINEE_DATA.

import { existsSync } from "node:fs";
import { join } from "node:path";

export function dataSet(...names: string[]): string {
  const path = join(process.env.MATINEE_DATA ?? "data", ...names);
  if (existsSync(path)) return path;
  throw new Error(`This suite needs ${path}. Set MATINEE_DATA to the folder that holds ${names[0]}.`);
}

/** The training and the test file of a published split. */
export function givenSplit(name: string): [string, string] {
  return [dataSet(name, "train.csv.gz"), dataSet(name, "test.csv.gz")];
}

/** The arguments of `train` that score on that split as the papers do. */
export function onGivenSplit(name: string): string[] {
  const [training, test] = givenSplit(name);
  return [training, "--validation", test, "--top", "20"];
}
