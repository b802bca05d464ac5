import { type CvResults, crossValidate } from "@matinee/eval";
import { checkOutput, writeFinding } from "@matinee/report";
import { describeData, loadData } from "../data.ts";
import type { DataFlags } from "../flags/data.ts";
import { journalIn, learnerOf, type RankingFlags, rankingFor } from "../learners.ts";
import { Console } from "../output/console.ts";
import { noteStaleReport } from "../output/stale-report.ts";
import { span, table } from "../output/text.ts";
import { parseSpecs } from "../specs.ts";

interface CvFlags extends DataFlags, RankingFlags {
  readonly model: string[];
  readonly folds: number;
  readonly seed: number;
  readonly out: string;
}

export function cv(source: string | undefined, flags: CvFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const { folds, seed, out } = flags;
    const specs = parseSpecs(flags.model);
    await checkOutput(out, ["cv"]);
    const loaded = await loadData(source, flags, io);
    const data = describeData(loaded, io);
    const learners = specs.map((spec) => learnerOf(spec, seed));
    const journal = journalIn(out, data.fingerprint, loaded.data);
    const scores = await crossValidate(loaded.data, learners, {
      folds,
      seed,
      journal,
      ranking: rankingFor(specs, flags),
      ...io.job,
    });
    const results: CvResults = { format: "matinee-cv", version: 2, data, seed, ...scores };
    const written = await writeFinding(out, "cv", results);
    io.result(results, () => resultsTable(results));
    io.note(`Wrote ${written}`);
    await noteStaleReport(out, io);
  });
}

function resultsTable({ models }: CvResults): string {
  const k = models[0].folds[0].ranking?.k;
  return table("lrrrrll", [
    ["Model", "RMSE", "95% interval", "MAE", "Seconds", "RMSE by fold", k ? `NDCG@${k} by fold` : ""],
    ...models.map(({ name, rmse, interval, mae, seconds, folds }) => [
      name,
      rmse.toFixed(5),
      span(interval),
      mae.toFixed(5),
      seconds.toFixed(2),
      folds.map((fold) => fold.rmse.toFixed(4)).join(" "),
      folds.map((fold) => fold.ranking?.ndcg.toFixed(4)).join(" "),
    ]),
  ]);
}
