import { basename } from "node:path";
import { type CvResults, crossValidate, RESULTS_VERSION, repeatSeeds } from "@matinee/eval";
import { checkOutput, writeFinding } from "@matinee/report";
import type { FoldFlags, ScoringFlags, TableFormat } from "../flags/study.ts";
import { noteStaleReport } from "../output/stale-report.ts";
import { runWithWorkers } from "../queue.ts";
import { loadSpecs } from "../specs.ts";
import { listColumns, rmseColumns, SECONDS, scoreTable } from "../study/columns.ts";
import { loadDescribed } from "../study/describe.ts";
import { foldPlanOf } from "../study/folds.ts";
import { journalIn } from "../study/journal.ts";
import { Learners } from "../study/learners.ts";
import { rankingFor } from "../study/ranking.ts";
import { seedColumns, seedsOf } from "../study/seeds.ts";

interface CvFlags extends ScoringFlags, FoldFlags {
  readonly model: string[];
}

export function cv(source: string | undefined, flags: CvFlags): Promise<void> {
  return runWithWorkers(flags, async (io, { executor }) => {
    const { seed, out, window } = flags;
    const specs = await loadSpecs(flags.model);
    await checkOutput(out, ["cv"]);
    const { data, facts } = await loadDescribed(source, flags, io);
    const ranking = rankingFor(specs, facts.feedback, flags);
    const options = {
      ...(await foldPlanOf(flags, io.job)),
      ranking,
      journal: journalIn(out, facts, data),
      executor,
      ...io.job,
    };
    const scores = await repeatSeeds(seedsOf(flags), (seed) => {
      const learners = new Learners({ seed });
      return crossValidate(
        data,
        specs.map((spec) => learners.of(spec)),
        { ...options, seed },
      );
    });
    const foldFiles = flags.foldFiles?.map((file) => basename(file));
    const results: CvResults = {
      format: "matinee-cv",
      version: RESULTS_VERSION,
      data: facts,
      seed,
      foldFiles,
      window,
      ...scores,
    };
    const written = await writeFinding(out, "cv", results);
    io.result(results, () => resultsTable(results, flags.format));
    io.note(`Wrote ${written}`);
    await noteStaleReport(out, io);
  });
}

function resultsTable({ models, overSeeds }: CvResults, format: TableFormat): string {
  const byFold = (values: (number | undefined)[]): string =>
    values.flatMap((value) => value?.toFixed(4) ?? []).join(" ");
  return scoreTable(format, models, [
    ...rmseColumns("RMSE"),
    ["MAE", ({ mae }) => mae?.toFixed(5)],
    ...listColumns(models),
    ...seedColumns(overSeeds),
    SECONDS,
    ["RMSE by fold", ({ folds }) => byFold(folds.map(({ rmse }) => rmse))],
    [
      `NDCG@${models.find(({ ranking }) => ranking)?.ranking?.k} by fold`,
      ({ folds }) => byFold(folds.map(({ ranking }) => ranking?.ndcg)),
    ],
  ]);
}
