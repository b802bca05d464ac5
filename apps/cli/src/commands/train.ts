import { checkpoint, seedOf } from "@matinee/core";
import type { Results } from "@matinee/eval";
import { checkOutput, writeFinding, writeReport } from "@matinee/report";
import type { SplitFlags, TableFormat } from "../flags/study.ts";
import { Console } from "../output/console.ts";
import { noteStaleReport } from "../output/stale-report.ts";
import { loadSpecs } from "../specs.ts";
import { listColumns, rmseColumns, SECONDS, scoreTable } from "../study/columns.ts";
import { runStudy } from "../study/study.ts";

interface TrainFlags extends SplitFlags {
  readonly model?: string[];
  readonly report?: boolean;
}

export function train(source: string | undefined, flags: TrainFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const specs = flags.model && (await loadSpecs(flags.model));
    seedOf(flags);
    await checkOutput(flags.out, flags.report ? ["results", "report"] : ["results"]);
    const results = await runStudy(source, specs, flags, io);
    await checkpoint(io.job);
    const written = await writeFinding(flags.out, "results", results);
    io.result(results, () => resultsTable(results, flags.format));
    io.note(`Wrote ${written}`);
    if (flags.report) io.note(`Wrote ${await writeReport(flags.out)}`);
    else await noteStaleReport(flags.out, io);
  });
}

function resultsTable({ models }: Results, format: TableFormat): string {
  return scoreTable(format, models, [
    ["Lambda", ({ options, rmse }) => (rmse === undefined ? undefined : options.lambda?.toString())],
    ["Inner RMSE", ({ testRmse }) => testRmse?.toFixed(5)],
    ...rmseColumns("Validation RMSE"),
    ...listColumns(models),
    SECONDS,
  ]);
}
