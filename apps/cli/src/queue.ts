import { MatineeError } from "@matinee/core";
import { type Executor, localExecutor } from "@matinee/eval";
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
    for (const own of [executor, localExecutor]) {
      const places = [...trials.keys()].filter(
        (at) => forests.includes(trials[at].model.name) === (own === localExecutor),
      );
      if (places.length === 0) continue;
      const share = places.map((at) => trials[at]);
      for await (const [at, outcome] of own(share, inputs, job)) yield [places[at], outcome];
    }
  };
}
