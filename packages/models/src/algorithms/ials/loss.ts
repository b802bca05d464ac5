import type { Matrix } from "../../data/matrix.ts";
import type { Arena, Struct } from "../../runtime/arena.ts";
import type { Structs } from "../../runtime/kernels.generated.ts";
import { tasksOver } from "../../runtime/tasks.ts";

export interface IalsOptions {
  readonly factors?: number;
  readonly rounds?: number;
  readonly background?: number;
  readonly penalty?: number;
}

export type Loss = Required<IalsOptions>;

type Parts = Pick<Structs["AlsStep"], "own" | "others" | "width" | "steps"> & { observed: Matrix };

export function allocateAlsStep(
  arena: Arena,
  { background, penalty }: Pick<Loss, "background" | "penalty">,
  parts: Parts,
  threads: number,
): Struct<"AlsStep"> {
  const { observed, others, width } = parts;
  return arena.struct("AlsStep", {
    ...parts,
    tasks: tasksOver(arena, observed.starts),
    otherCount: others.length / width,
    gram: arena.floats(width * width),
    background,
    penalty,
    spare: arena.floats(threads * arena.kernels.alsSpareLength(width)),
  });
}
