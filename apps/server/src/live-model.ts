import { realpathSync, renameSync, statSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Model } from "@matinee/models";
import { isLibraryError, type Log, loggable, ServerError } from "./errors.ts";
import { freeOldModels } from "./memory.ts";
import { readModel, stampOf } from "./model-file.ts";
import { refitFile } from "./refit.ts";
import { replay } from "./replay.ts";
import type { Retry, Store } from "./store.ts";
import { applyWrites, checkWrites, type Write } from "./writes.ts";

interface Settings {
  readonly path: string;
  readonly store: Store;
  readonly threads?: number;
  readonly log: Log;
}

/** The model that is being served: its file, plus every write in the store that the file lacks. */
export class LiveModel {
  /** A swap disposes of it, so never keep it across an `await`. */
  model!: Model;
  readonly counts = { swaps: 0, failures: 0, writes: 0 };
  readonly #settings: Settings;
  readonly #stopping = new AbortController();
  /** The model file as it was when last tried. */
  #stamp = "";
  #swapping: Promise<unknown> = Promise.resolve();
  #refitting?: Promise<void>;
  /** During a swap, the users whom the next model has yet to forget. */
  #justDeleted?: string[];

  private constructor(settings: Settings) {
    this.#settings = settings;
  }

  static async open(settings: Settings): Promise<LiveModel> {
    const live = new LiveModel(settings);
    await live.#loadFile();
    await live.#removeDraft();
    return live;
  }

  get isRefitting(): boolean {
    return this.#refitting !== undefined;
  }

  async write(writes: readonly Write[], retry?: Retry): Promise<void> {
    const { store } = this.#settings;
    if (!store.hasDone(retry)) {
      checkWrites(this.#updatable(), writes);
      store.append(writes, retry);
      applyWrites(this.model, writes);
      this.counts.writes += writes.length;
    }
    await store.sync();
  }

  async deleteUser(user: string, retry?: Retry): Promise<void> {
    const { store } = this.#settings;
    if (!store.hasDone(retry)) {
      const model = this.#updatable();
      // A model refuses to forget its only fitted user, who would be its first. That must not reach the store.
      const wasFirst = model.userIds[0] === user && model.forget(user);
      store.deleteUser(user, retry);
      this.#justDeleted?.push(user);
      if (wasFirst || model.forget(user)) freeOldModels();
      this.counts.writes++;
    }
    store.scrub();
    await store.sync();
  }

  reload(): Promise<void> {
    return this.#counted(
      "reload",
      this.#inTurn(() => this.#loadFile()),
    );
  }

  /** A failure is only logged, and that file is not tried again. */
  async reloadIfReplaced(): Promise<void> {
    const stamp = stampOf(this.#settings.path);
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    await this.reload().catch(() => {});
  }

  async refit(): Promise<void> {
    if (this.#refitting) throw new ServerError("BUSY", "A refit is under way.");
    this.#refitting = this.#counted("refit", this.#refit()).finally(() => {
      this.#refitting = undefined;
    });
    return this.#refitting;
  }

  /** Gives up any refit or swap. Reads and writes still work. */
  async stop(): Promise<void> {
    this.#stopping.abort(new ServerError("STOPPING", "The server is stopping."));
    await Promise.allSettled([this.#swapping, this.#refitting]);
  }

  async #loadFile(): Promise<void> {
    this.#stamp = stampOf(this.#settings.path);
    await this.#swapIn(await readModel(this.#settings.path));
  }

  async #refit(): Promise<void> {
    const { path, store, threads } = this.#settings;
    await this.reloadIfReplaced();
    await this.#swapping;
    const [stamp, draft] = [this.#stamp, this.#draft()];
    try {
      await mkdir(dirname(draft), { recursive: true, mode: 0o700 }).catch((cause) => {
        throw new ServerError("WRITE_FAILED", `Could not write beside the model (${cause.message}).`, { cause });
      });
      // `save` takes its copy in this same turn.
      const through = store.lastPosition;
      await this.model.save(draft, { mode: statSync(path).mode & 0o777 });
      await refitFile(draft, threads, this.#stopping.signal);
      await this.#inTurn(async () => {
        const file = await readModel(draft);
        // The store knows both files before the rename, so a crash on either side of it replays the right writes.
        store.setCoverage(file.digest, { through, also: [] });
        await store.sync();
        await this.#swapIn(file, () => {
          if (stampOf(path) !== stamp) throw new ServerError("BUSY", "The model file was replaced during the refit.");
          renameSync(draft, realpathSync(path));
          this.#stamp = stampOf(path);
        });
      });
    } finally {
      await this.#removeDraft();
    }
  }

  async #swapIn(file: { model: Model; digest: string }, install?: () => void): Promise<void> {
    const takeOver = (): void => {
      install?.();
      this.model?.dispose();
      this.model = file.model;
    };
    this.#justDeleted = [];
    try {
      const { store } = this.#settings;
      await replay(file, { store, signal: this.#stopping.signal, justDeleted: this.#justDeleted, takeOver });
    } catch (cause) {
      file.model.dispose();
      this.#stopping.signal.throwIfAborted();
      if (!isLibraryError(cause)) throw cause;
      const needs = "It must take updates, and have the same feedback and scale as the model that they were sent to.";
      throw new ServerError("BAD_MODEL_FILE", `The model can't take the store's writes. ${needs}`, { cause });
    } finally {
      this.#justDeleted = undefined;
    }
  }

  #inTurn(swap: () => Promise<void>): Promise<void> {
    const done = this.#swapping.then(swap);
    this.#swapping = done.catch(() => {});
    return done;
  }

  async #counted(cause: "reload" | "refit", swap: Promise<void>): Promise<void> {
    try {
      await swap;
      this.counts.swaps++;
      this.#settings.log("swapped", { cause });
    } catch (error) {
      this.counts.failures++;
      this.#settings.log("swap failed", { cause, ...loggable(error) });
      throw error;
    } finally {
      freeOldModels();
    }
  }

  #updatable(): Model {
    if (this.model.capabilities.updates) return this.model;
    throw new ServerError("NEEDS_REFIT", `${this.model.name} takes no updates. Fit it again, and replace its file.`);
  }

  /** Beside the model, so that a rename installs it, and named for the store, since servers may share a model. */
  #draft(): string {
    const { path, store } = this.#settings;
    try {
      return join(`${realpathSync(path)}.refit-${store.hash("draft").slice(0, 8)}`, "draft.matinee");
    } catch (cause) {
      throw new ServerError("BAD_MODEL_FILE", `${path} is missing.`, { cause });
    }
  }

  #removeDraft(): Promise<void> {
    return rm(dirname(this.#draft()), { recursive: true, force: true, maxRetries: 3 });
  }
}
