import { join } from "node:path";
import { checkpoint } from "@matinee/core";
import { countUnknown, type SplitFacts } from "@matinee/eval";
import { checkOutput } from "@matinee/report";
import { checkSplit, foldsOf } from "@matinee/split";
import type { FoldFlags, SplitFlags } from "../flags/study.ts";
import { Console } from "../output/console.ts";
import { count, table } from "../output/text.ts";
import { loadDescribed } from "../study/describe.ts";
import { foldPlanOf } from "../study/folds.ts";
import { type Prepared, prepare } from "../study/prepare.ts";
import { writeSplit } from "../study/split-folder.ts";

type Flags = SplitFlags & FoldFlags;

export function split(source: string | undefined, flags: Flags): Promise<void> {
  return Console.run(flags, async (io) => {
    await checkOutput(flags.out, []);
    const written: { folder: string; train: number; validation: number; split: SplitFacts }[] = [];
    for await (const [folder, prepared] of splitsOf(source, flags, io)) {
      await checkpoint(io.job);
      await writeSplit(folder, prepared);
      const { train, heldOut } = prepared.split;
      written.push({
        folder,
        train: train.users.length,
        validation: heldOut.users.length,
        split: prepared.facts.split,
      });
    }
    io.result(written, () =>
      table("lrr", [
        ["Folder", "train.csv", "validation.csv"],
        ...written.map(({ folder, train, validation }) => [folder, count(train), count(validation)]),
      ]),
    );
  });
}

async function* splitsOf(
  source: string | undefined,
  flags: Flags,
  io: Console,
): AsyncGenerator<[folder: string, split: Omit<Prepared, "seconds">]> {
  const { folds, foldFiles, window, seed, sampleKind, out } = flags;
  if ((folds ?? foldFiles ?? window) === undefined) return yield [out, await prepare(source, flags, io)];
  const { data, facts } = await loadDescribed(source, flags, io);
  const method = foldFiles ? "file" : window === undefined ? "random" : "time";
  for (const [at, fold] of foldsOf(data, { ...(await foldPlanOf(flags, io.job)), seed }).entries()) {
    const split = checkSplit(fold());
    const unknown = countUnknown(split.train, split.heldOut);
    const splitFacts: SplitFacts = { method, seed, sampleKind, cutOff: split.cutOff, unknown };
    yield [join(out, `fold-${at + 1}`), { split, facts: { data: facts, split: splitFacts } }];
  }
}
