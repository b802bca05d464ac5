import { MatineeError } from "@matinee/core";
import { type Executor, localExecutor, runSubset } from "@matinee/eval";
import type { SampleKind, TreeGrower } from "@matinee/models";
import type { OutputFlags, QueueFlags } from "./flags/common.ts";
import { Console } from "./output/console.ts";
import { isModule } from "./specs.ts";

/** Both are missing without --queue, and then all runs in this process. */
export interface Workers {
  readonly executor?: Executor;
  readonly treeGrower?: TreeGrower;
}

interface Flags extends OutputFlags, QueueFlags {
  readonly model?: string | string[];
  readonly sampleKind?: SampleKind;
}

/** Runs a command that takes --queue. It connects before any data is read, so that a bad URL costs no wait. */
export function runWithWorkers(flags: Flags, command: (io: Console, workers: Workers) => Promise<void>): Promise<void> {
  const { queue, model = [] } = flags;
  return Console.run(flags, async (io) => {
    if (queue === undefined) return command(io, {});
    if ([model].flat().some(isModule))
      throw new MatineeError(
        "BAD_OPTION",
        "Workers run only built-in models. Run a module of your own without --queue.",
      );
    const { Run, queueExecutor, queueTreeGrower } = await import("@matinee/queue");
    return Run.use(queue, { signal: io.job.signal, note: (message) => io.note(message) }, (run) =>
      command(io, { executor: queueExecutor(run, flags), treeGrower: queueTreeGrower(run) }),
    );
  });
}

/** A study has one trial of each model, so a forest's stays here, and has its trees grown by all the workers. */
export function keepingForests(executor: Executor, forests: readonly string[]): Executor {
  return async function* (trials, inputs, job) {
    const isForest = (index: number): boolean => forests.includes(trials[index].model.name);
    const indices = [...trials.keys()];
    const [sent, kept] = [indices.filter((index) => !isForest(index)), indices.filter(isForest)];
    yield* runSubset(executor, sent, trials, inputs, job);
    yield* runSubset(localExecutor, kept, trials, inputs, job);
  };
}
