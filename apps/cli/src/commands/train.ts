import { checkpoint, seedOf } from "@matinee/core";
import type { Results } from "@matinee/eval";
import { checkOutput, writeFinding, writeReport } from "@matinee/report";
import type { ScoringFlags, SplitFlags, TableFormat } from "../flags/study.ts";
import type { Console } from "../output/console.ts";
import { noteStaleReport } from "../output/stale-report.ts";
import { count } from "../output/text.ts";
import { runWithWorkers, type Workers } from "../queue.ts";
import { loadSpecs, type NamedSpec } from "../specs.ts";
import { listColumns, rmseColumns, SECONDS, scoreTable } from "../study/columns.ts";
import { seedColumns } from "../study/seeds.ts";
import { runStudy } from "../study/study.ts";

export interface StudyFlags extends ScoringFlags {
  readonly model?: string[];
  readonly report?: boolean;
}

export function train(source: string | undefined, flags: StudyFlags & SplitFlags): Promise<void> {
  return publishStudy(flags, (specs, io, workers) => runStudy(source, specs, flags, io, workers));
}

/** Checks the specs and the folder, runs the study, then writes and prints its results. */
export function publishStudy(
  flags: StudyFlags,
  study: (specs: NamedSpec[] | undefined, io: Console, workers: Workers) => Promise<Results>,
): Promise<void> {
  return runWithWorkers(flags, async (io, workers) => {
    const specs = flags.model && (await loadSpecs(flags.model));
    seedOf(flags);
    await checkOutput(flags.out, flags.report ? ["results", "report", "page"] : ["results"]);
    const results = await study(specs, io, workers);
    await checkpoint(io.job);
    const written = await writeFinding(flags.out, "results", results);
    io.result(results, () => resultsTable(results, flags.format));
    io.note(`Wrote ${written}`);
    if (flags.report) io.note(`Wrote ${await writeReport(flags.out)}, and REPORT.html beside it`);
    else await noteStaleReport(flags.out, io);
  });
}

function resultsTable({ models, overSeeds }: Results, format: TableFormat): string {
  return scoreTable(format, models, [
    ["Lambda", ({ options, rmse }) => (rmse === undefined ? undefined : options.lambda?.toString())],
    ["Inner RMSE", ({ testRmse }) => testRmse?.toFixed(5)],
    ...rmseColumns("Validation RMSE"),
    ...listColumns(models),
    ...seedColumns(overSeeds),
    ["Missing", ({ external }) => external && count(external.missing)],
    SECONDS,
  ]);
}
