import { type Dataset, type Id, idText, type JobOptions, MatineeError } from "@matinee/core";
import type { FittedModel } from "../algorithms/fitted-model.ts";
import { type Corpus, rowOf } from "../data/corpus.ts";
import type { Candidates } from "../lists/lister.ts";
import { withoutUsers } from "../live/forget.ts";
import { Updates } from "../live/updates.ts";
import { algorithmOf, modelsWhere } from "./algorithms.ts";
import { type Recommendation, Serving } from "./serving.ts";

/** All that changes in a model after its fit: what it has taken in, whom it has forgotten, and whether it is disposed of. */
export class ModelState {
  /** It may be behind the updates. */
  #serving?: Serving;
  #updates?: Updates;
  #userIds?: readonly string[];
  #itemIds?: readonly string[];

  constructor(fitted: FittedModel) {
    this.#serving = new Serving(fitted);
  }

  /** Catches up with any updates, so that their cost falls once on the next question, and not on each of them. */
  get serving(): Serving {
    if (!this.#serving) throw new MatineeError("BAD_OPTION", "This model has been disposed of.");
    if (this.#serving.version !== this.#updates?.version)
      this.#serving = new Serving(this.#serving.fitted, this.#updates, this.#serving);
    return this.#serving;
  }

  get userIds(): readonly string[] {
    this.#userIds ??= this.serving.userIds();
    return this.#userIds;
  }

  get itemIds(): readonly string[] {
    this.#itemIds ??= this.serving.corpus.items.ids.slice();
    return this.#itemIds;
  }

  /** What an update is checked against. Throws if the model takes none. */
  corpusToUpdate(): Corpus {
    return this.#updatable("update").fitted.corpus;
  }

  add(batch: Dataset): void {
    const { fitted, base } = this.#updatable("update");
    this.#updates ??= new Updates(fitted.corpus, base.ratings?.model.biases);
    this.#updates.add(batch);
    this.#userIds = undefined;
    this.#itemIds = undefined;
  }

  forget(users: readonly Id[]): boolean[] {
    const { fitted } = this.#updatable("forget");
    const rows = users.map((user) => rowOf(fitted.corpus.users, user));
    const known = users.map((user, at) => rows[at] >= 0 || (this.#updates?.hasEventsOf(idText(user)) ?? false));
    if (!known.includes(true)) return known;
    const rest = this.#updates?.toDataset(new Set(users.map(idText)));
    const gone = [...new Set(rows)].filter((row) => row >= 0).sort((a, b) => a - b);
    // Their queries and vectors may lie in any cache, so all of it is made afresh.
    this.#serving = new Serving(withoutUsers(fitted, algorithmOf(fitted.name), gone));
    this.#updates = undefined;
    this.#userIds = undefined;
    if (rest) this.add(rest);
    return known;
  }

  dispose(): void {
    this.#serving = undefined;
    this.#updates = undefined;
    this.#userIds = undefined;
    this.#itemIds = undefined;
  }

  /** A caller may update the model between two lists. The rest are then made afresh. */
  *listsOf(
    ids: string[],
    first: Serving,
    candidates: Candidates,
    job: JobOptions,
  ): Generator<[string, Recommendation[]]> {
    for (let done = 0; done < ids.length; ) {
      const { serving } = this;
      const own = serving === first ? candidates : serving.candidatesFor(candidates.options);
      // After one update there may well be more, so no batch is made that would go to waste.
      for (const list of serving.recommendAll(serving === first ? ids : [ids[done]], own, job)) {
        done++;
        yield list;
        if (this.serving !== serving) break;
      }
    }
  }

  #updatable(call: string): Serving {
    const serving = this.#serving ?? this.serving;
    const { name } = serving.fitted;
    if (takesUpdates(name)) return serving;
    const others = modelsWhere((algorithm) => algorithm.withoutUsers);
    throw new MatineeError("BAD_OPTION", `${name} has no ${call}: it needs a refit. These models have one: ${others}.`);
  }
}

export function takesUpdates(model: string): boolean {
  return algorithmOf(model).withoutUsers !== undefined;
}
