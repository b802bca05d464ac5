import { MatineeError } from "@matinee/core";
import {
  type Bounds,
  evaluate,
  type Learner,
  RESULTS_VERSION,
  type Settings,
  tune as search,
  type TuneResults,
} from "@matinee/eval";
import { checkOutput, writeFinding } from "@matinee/report";
import type { SplitFlags, TableFormat } from "../flags/study.ts";
import { formatTable } from "../output/formats.ts";
import { noteStaleReport } from "../output/stale-report.ts";
import { span, table } from "../output/text.ts";
import { runWithWorkers } from "../queue.ts";
import { loadSingleSpec, type NamedSpec, withSettings } from "../specs.ts";
import { journalIn } from "../study/journal.ts";
import { Learners } from "../study/learners.ts";
import { innerSplits, prepare } from "../study/prepare.ts";
import { rankingFor } from "../study/ranking.ts";
import { spaceOf } from "../study/space.ts";

interface TuneFlags extends SplitFlags {
  readonly model: string;
  readonly trials: number;
  readonly range?: string[];
}

export function tune(source: string | undefined, flags: TuneFlags): Promise<void> {
  return runWithWorkers(flags, async (io, { executor }) => {
    const { seed, out } = flags;
    const base = await loadSingleSpec(flags.model);
    const space = spaceOf(base, flags.range);
    const isFixed = Object.keys(space).length === 0;
    if (isFixed) io.note(whyOneTrial(base));
    const trials = isFixed ? 1 : flags.trials;
    await checkOutput(out, ["tune"]);
    const prepared = await prepare(source, flags, io);
    const { split, facts } = prepared;
    const inner = innerSplits(prepared, flags);
    const learners = new Learners(flags);
    const learnerWith = (settings: Settings): Learner => learners.of(withSettings(base, settings));
    const options = { seed, ranking: rankingFor([base], facts.data.feedback, flags), executor, ...io.job };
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
      space,
      ...tuning,
      validation,
    };
    const written = await writeFinding(out, "tune", results);
    io.result(results, () => summary(results, flags.format));
    io.note(`Wrote ${written}`);
    await noteStaleReport(out, io);
  });
}

function whyOneTrial({ spec, own }: NamedSpec): string {
  if (spec.model === "auto") return "auto chooses its own settings as it fits, so there is one trial.";
  if (own) return "The module has no range to search, so there is one trial. Give one with --range.";
  throw new MatineeError("BAD_OPTION", `${spec.model} has no option left to tune.`);
}

function summary({ winner, metric, trials, best, validation }: TuneResults, format: TableFormat): string {
  const { rmse, interval, ranking } = validation;
  const scored = (name: string, value?: number, bounds?: Bounds): string[][] =>
    value === undefined
      ? []
      : [[`Validation ${name}`, value.toFixed(5)], ...(bounds ? [["95% interval", span(bounds)]] : [])];
  const facts = [
    ["Winner", winner],
    [`Inner ${metric.toUpperCase()}`, best.value.toFixed(5)],
    ["With the defaults", trials[0].value?.toFixed(5) ?? "diverged"],
    ...scored("RMSE", rmse, interval),
    ...scored(`NDCG@${ranking?.k}`, ranking?.ndcg, ranking?.intervals?.ndcg),
  ];
  // As one row, it would be too wide for a terminal.
  if (format === "text") return table("ll", facts);
  const [headings, row] = [facts.map(([heading]) => heading), facts.map(([, value]) => value)];
  return formatTable(format, "l".padEnd(facts.length, "r"), [headings, row]);
}
