import { parse } from "node:path";
import { MatineeError } from "@matinee/core";
import { type ExternalFacts, fromLists, fromPredictions, type Learner } from "@matinee/eval";
import { readLists, readPredictions } from "@matinee/ingest";
import { count } from "../output/text.ts";
import { readSplit } from "../study/split-folder.ts";
import { studyOf } from "../study/study.ts";
import { publishStudy, type StudyFlags } from "./train.ts";

interface ScoreFlags extends StudyFlags {
  readonly predictions?: string[];
  readonly lists?: string[];
}

export function score(directory: string, flags: ScoreFlags): Promise<void> {
  return publishStudy(flags, async (specs = [], io) => {
    const { predictions = [], lists = [] } = flags;
    if (predictions.length + lists.length + specs.length === 0) {
      throw new MatineeError("BAD_OPTION", "Give --predictions, --lists or --model.");
    }
    const prepared = await readSplit(directory, io.job);
    const external: Learner[] = [];
    for (const file of predictions) external.push(fromPredictions(parse(file).name, await readPredictions(file)));
    for (const file of lists) external.push(fromLists(parse(file).name, await readLists(file)));
    const top = flags.top ?? (lists.length > 0 ? [10] : undefined);
    const results = await studyOf(prepared, specs, { ...flags, top }, io, { external });
    for (const { name, external } of results.models) {
      for (const note of external ? notesOn(external) : []) io.note(`${name}: ${note}.`);
    }
    return results;
  });
}

function notesOn({ gave, missing, unused, short = 0 }: ExternalFacts): string[] {
  const notes: [number, string][] =
    gave === "predictions"
      ? [
          [missing, "held-out ratings with no prediction, scored with the training mean"],
          [unused, "rows outside the validation set, as from another split"],
        ]
      : [
          [missing, "users with no list, who score zero"],
          [short, "lists shorter than --top"],
          [unused, "entries passed over, as met in training or listed twice"],
        ];
  return notes.filter(([rows]) => rows > 0).map(([rows, what]) => `${what}: ${count(rows)}`);
}
