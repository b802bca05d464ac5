import { MatineeError } from "@matinee/core";
import {
  evaluate,
  type Learner,
  type SearchSpace,
  type Settings,
  tune as search,
  type TuneResults,
} from "@matinee/eval";
import { listModels, type ModelSpec } from "@matinee/models";
import { checkOutput, writeFinding } from "@matinee/report";
import { journalIn, learnerOf, type RankingFlags, rankingFor } from "../learners.ts";
import { Console } from "../output/console.ts";
import { noteStaleReport } from "../output/stale-report.ts";
import { span, table } from "../output/text.ts";
import { type NamedSpec, parseSingleSpec } from "../specs.ts";
import { innerSplits, prepare, type SplitFlags } from "../study/prepare.ts";

interface TuneFlags extends SplitFlags, RankingFlags {
  readonly model: string;
  readonly trials: number;
  readonly out: string;
}

export function tune(source: string | undefined, flags: TuneFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const { seed, trials, out } = flags;
    const base = parseSingleSpec(flags.model);
    const space = spaceOf(base.spec);
    await checkOutput(out, ["tune"]);
    const prepared = await prepare(source, flags, io);
    const { data, split } = prepared;
    const inner = innerSplits(prepared.train, flags);
    const learnerWith = (settings: Settings): Learner => learnerOf(withSettings(base, settings), seed);
    const options = { seed, ranking: rankingFor([base], flags), ...io.job };
    const journal = journalIn(out, data.fingerprint, prepared.train, { ...split, split: flags.split });
    const tuning = await search(learnerWith, inner, { ...options, space, trials, journal });
    const winner = learnerWith(tuning.best.settings);
    const validation = await evaluate(winner, prepared, options);
    const results: TuneResults = {
      format: "matinee-tune",
      version: 2,
      data,
      split,
      model: base.name,
      winner: winner.name,
      innerSplits: inner.length,
      ...tuning,
      validation,
    };
    const written = await writeFinding(out, "tune", results);
    io.result(results, () => summary(results));
    io.note(`Wrote ${written}`);
    await noteStaleReport(out, io);
  });
}

/** The options that declare a range, less those that the spec fixes. */
function spaceOf(spec: ModelSpec): SearchSpace {
  const declared = Object.entries(listModels().find(({ name }) => name === spec.model)?.options ?? {});
  const ranges = declared.flatMap(([key, option]) =>
    "search" in option && option.search && !(key in spec)
      ? [[key, { low: option.search[0], high: option.search[1], integer: option.type === "integer" }]]
      : [],
  );
  if (ranges.length === 0) throw new MatineeError("BAD_OPTION", `${spec.model} has no option left to tune.`);
  return Object.fromEntries(ranges);
}

function withSettings({ name, spec }: NamedSpec, settings: Settings): NamedSpec {
  const list = Object.entries(settings)
    .map(([key, value]) => `${key}=${value}`)
    .join(",");
  return { name: list ? `${name}${name.includes(":") ? "," : ":"}${list}` : name, spec: { ...spec, ...settings } };
}

function summary({ winner, metric, trials, best, validation }: TuneResults): string {
  return table("ll", [
    ["Winner", winner],
    [
      `Inner ${metric.toUpperCase()}`,
      `${best.value.toFixed(5)} (defaults: ${trials[0].value?.toFixed(5) ?? "diverged"})`,
    ],
    ["Validation RMSE", `${validation.rmse.toFixed(5)} (95% interval: ${span(validation.interval)})`],
    ...(validation.ranking ? [[`Validation NDCG@${validation.ranking.k}`, validation.ranking.ndcg.toFixed(5)]] : []),
  ]);
}
