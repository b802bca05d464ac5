import { stat } from "node:fs/promises";
import { checkpoint } from "@matinee/core";
import { checkModelPath, fit as fitModel } from "@matinee/models";
import { loadData } from "../data.ts";
import type { DataFlags } from "../flags/data.ts";
import { Console } from "../output/console.ts";
import { count, plain } from "../output/text.ts";
import { parseSingleSpec } from "../specs.ts";
import { stopwatch } from "../study/stopwatch.ts";

interface FitFlags extends DataFlags {
  readonly model: string;
  readonly out: string;
  readonly seed: number;
}

export function fit(source: string | undefined, flags: FitFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const { spec } = parseSingleSpec(flags.model);
    await checkModelPath(flags.out);
    const { data } = await loadData(source, flags, io);
    const lap = stopwatch();
    const model = await fitModel(data, { ...spec, seed: flags.seed, ...io.job });
    const seconds = lap();
    await checkpoint(io.job);
    await model.save(flags.out);
    const { size } = await stat(flags.out);
    const ratings = data.ratings.length;
    io.result({ file: flags.out, bytes: size, model: model.name, options: model.options, ratings, seconds }, () =>
      plain(
        `Fitted ${flags.model} on ${count(ratings)} ratings in ${seconds.toFixed(2)} s, and wrote ${flags.out} (${(size / 1e6).toFixed(1)} MB).`,
      ),
    );
  });
}
