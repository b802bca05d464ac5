import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import { checkpoint, MatineeError } from "@matinee/core";
import { checkModelPath, fit as fitModel } from "@matinee/models";
import { loadData } from "../data.ts";
import type { QueueFlags } from "../flags/common.ts";
import type { DataFlags } from "../flags/data.ts";
import { count, plain } from "../output/text.ts";
import { runWithWorkers } from "../queue.ts";
import { parseSingleSpec } from "../specs.ts";
import { stopwatch } from "../study/stopwatch.ts";

interface FitFlags extends DataFlags, QueueFlags {
  readonly model: string;
  readonly out: string;
  readonly seed: number;
}

const OWNER_ONLY = 0o700;

export function fit(source: string | undefined, flags: FitFlags): Promise<void> {
  const { spec } = parseSingleSpec(flags.model);
  if (flags.queue !== undefined && spec.model !== "forest")
    throw new MatineeError(
      "BAD_OPTION",
      `Only a forest's fit is shared among workers. Fit ${spec.model} without --queue.`,
    );
  return runWithWorkers(flags, async (io, { treeGrower }) => {
    await checkModelPath(flags.out);
    const { data, reading } = await loadData(source, flags, io);
    const lap = stopwatch();
    const model = await fitModel(data, { ...spec, seed: flags.seed, treeGrower, ...io.job });
    const seconds = lap();
    await checkpoint(io.job);
    await model.save(flags.out, { mode: await modeOf(reading.file) });
    const { size } = await stat(flags.out);
    const rows = data.users.length - reading.merged;
    io.result(
      { file: flags.out, bytes: size, model: model.name, options: model.options, [model.feedback]: rows, seconds },
      () =>
        plain(
          `Fitted ${flags.model} on ${count(rows)} ${model.feedback} in ${seconds.toFixed(2)} s, and wrote ${flags.out} (${(size / 1e6).toFixed(1)} MB).`,
        ),
    );
  });
}

/** A model holds the rows that it was fitted on, so nobody may read it who can't read their file, or the archive around it. */
async function modeOf(input: string): Promise<number> {
  const stats = await stat(input).catch(() => undefined);
  if (!stats) return dirname(input) === "." ? OWNER_ONLY : modeOf(dirname(input));
  const [group, others] = [stats.mode & 0o040 ? 0o070 : 0, stats.mode & 0o004 ? 0o007 : 0];
  return OWNER_ONLY | group | others;
}
