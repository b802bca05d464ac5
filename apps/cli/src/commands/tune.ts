import { MatineeError } from "@matinee/core";
import {
  type Bounds,
  evaluate,
  type Learner,
  RESULTS_VERSION,
  type SearchSpace,
  type Settings,
  tune as search,
  type TuneResults,
} from "@matinee/eval";
import { listModels, type ModelSpec } from "@matinee/models";
import { checkOutput, writeFinding } from "@matinee/report";
import type { SplitFlags } from "../flags/study.ts";
import { Console } from "../output/console.ts";
import { noteStaleReport } from "../output/stale-report.ts";
import { span, table } from "../output/text.ts";
import { type NamedSpec, parseSingleSpec } from "../specs.ts";
import { journalIn } from "../study/journal.ts";
import { Learners } from "../study/learners.ts";
import { innerSplits, prepare } from "../study/prepare.ts";
import { rankingFor } from "../study/ranking.ts";

interface TuneFlags extends SplitFlags {
  readonly model: string;
  readonly trials: number;
}

export function tune(source: string | undefined, flags: TuneFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const { seed, out } = flags;
    const base = parseSingleSpec(flags.model);
    const tunesItself = base.spec.model === "auto";
    const [space, trials] = tunesItself ? [{}, 1] : [spaceOf(base.spec), flags.trials];
    if (tunesItself) io.note("auto chooses its own settings as it fits, so there is one trial.");
    await checkOutput(out, ["tune"]);
    const prepared = await prepare(source, flags, io);
    const { split, facts } = prepared;
    const inner = innerSplits(prepared, flags);
    const learners = new Learners(flags);
    const learnerWith = (settings: Settings): Learner => learners.of(withSettings(base, settings));
    const options = { seed, ranking: rankingFor([base], facts.data.feedback, flags), ...io.job };
    const journal = journalIn(out, facts.data, split.train, facts.split);
    const tuning = await search(learnerWith, inner, { ...options, space, trials, journal });
    const winner = learnerWith(tuning.best.settings);
    const validation = await evaluate(winner, split, options);
    const results: TuneResults = {
      format: "matinee-tune",
      version: RESULTS_VERSION,
      ...facts,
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
  const { rmse, interval, ranking } = validation;
  const scored = (name: string, value?: number, bounds?: Bounds): string[][] =>
    value === undefined
      ? []
      : [[`Validation ${name}`, `${value.toFixed(5)}${bounds ? ` (95% interval: ${span(bounds)})` : ""}`]];
  return table("ll", [
    ["Winner", winner],
    [
      `Inner ${metric.toUpperCase()}`,
      `${best.value.toFixed(5)} (defaults: ${trials[0].value?.toFixed(5) ?? "diverged"})`,
    ],
    ...scored("RMSE", rmse, interval),
    ...scored(`NDCG@${ranking?.k}`, ranking?.ndcg, ranking?.intervals?.ndcg),
  ]);
}
