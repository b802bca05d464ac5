import { once } from "node:events";
import { checkpoint, type JobOptions, type Progress } from "@matinee/core";
import { threadCount } from "@matinee/core/node";
import type { FetchOptions } from "@matinee/ingest";
import { SingleBar } from "cli-progress";
import type { OutputFlags } from "../flags/common.ts";
import { print } from "./print.ts";
import { plain } from "./text.ts";

/** A running command's link to its user: results on standard output, progress and notes on standard error. */
export class Console {
  /** Options for library calls: threads, progress, and a signal that Ctrl-C aborts. */
  readonly job: Required<JobOptions>;
  private readonly flags: OutputFlags;
  private readonly bar = new SingleBar({
    format: "{bar} {percentage}%  {task}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  });
  private task: string | undefined;

  private constructor(flags: OutputFlags, signal: AbortSignal) {
    this.flags = flags;
    this.job = { threads: threadCount(flags), signal, onProgress: (progress) => this.show(progress) };
  }

  static async run(flags: OutputFlags, command: (io: Console) => Promise<void>): Promise<void> {
    const interruption = new AbortController();
    process.on("SIGINT", function interrupt(): void {
      interruption.abort();
      // A second Ctrl-C ends the process at once. A save under way must still see that this one is being handled.
      setImmediate(() => process.off("SIGINT", interrupt));
    });
    const io = new Console(flags, interruption.signal);
    try {
      await command(io);
    } finally {
      io.clearBar();
    }
  }

  /** The job's options, and a note when a download turns to its mirror. */
  get download(): Omit<FetchOptions, "directory"> {
    const onMirror = (mirror: string, reason: string): void =>
      this.note(`The download failed (${reason}). Trying the mirror ${mirror}, against the same checksum.`);
    return { ...this.job, onMirror };
  }

  note(message: string): void {
    this.clearBar();
    if (!this.flags.quiet) console.error(plain(message));
  }

  result(json: unknown, text: () => string): void {
    this.clearBar();
    print(`${this.flags.json ? JSON.stringify(json, null, 2).split("\n").map(plain).join("\n") : text()}\n`);
  }

  /** Writes no faster than the reader reads, so memory stays bounded. */
  async stream(pieces: Iterable<string>): Promise<void> {
    this.clearBar();
    for (const piece of pieces) {
      if (!print(piece)) await once(process.stdout, "drain", { signal: this.job.signal });
      await checkpoint(this.job);
    }
  }

  private show({ task, done, total = Infinity }: Progress): void {
    if (this.flags.quiet || !process.stderr.isTTY) return;
    if (task !== this.task) {
      this.clearBar();
      this.task = task;
      this.bar.start(1, 0, { task: plain(task) });
    }
    this.bar.update(done / total);
  }

  private clearBar(): void {
    this.task = undefined;
    this.bar.stop();
  }
}
