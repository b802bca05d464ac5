// The only code that knows an earlier version of the results files.

import * as v from "valibot";

const scored = v.looseObject({ ranking: v.optional(v.unknown()) });

/** As much of a version 1 file, of any kind, as the migration touches. */
const version1 = v.looseObject({
  version: v.literal(1),
  data: v.looseObject({}),
  models: v.optional(v.array(v.looseObject({ ...scored.entries, folds: v.optional(v.array(scored)) }))),
  validation: v.optional(scored),
});

/** Brings a file of an earlier version up to date. Anything else is left for the schema to judge. */
export function migrate(json: unknown): unknown {
  return v.is(version1, json) ? fromVersion1(structuredClone(json)) : json;
}

/** Version 1 knew only ratings, and one list length, at full caution. Every model had an RMSE, which it keeps. */
function fromVersion1(file: v.InferOutput<typeof version1>): object {
  const { data, models = [], validation } = file;
  const ranked = [...models, ...models.flatMap(({ folds = [] }) => folds), validation ?? {}].filter(
    ({ ranking }) => ranking !== undefined,
  );
  for (const scores of ranked) scores.rankings = [scores.ranking];
  return {
    ...file,
    version: 2,
    data: { ...data, feedback: "ratings" },
    ...(ranked.length > 0 && { lists: { caution: 1, repeats: false } }),
  };
}
