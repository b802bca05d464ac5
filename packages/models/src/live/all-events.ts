import { type Dataset, type ItemInfo, indexOfIds, intern, type UserInfo } from "@matinee/core";
import { typicalOf } from "../data/confidence.ts";
import { type Corpus, describerOf, type ItemTable } from "../data/corpus.ts";
import { valuesBy } from "../data/features.ts";

/** All that a model holds of its data, fitted and since, as a dataset to fit again. Some ids may have no events. */
export function allEvents(
  { history, users, userCount, eventCount, feedback, rated, kindWeights }: Corpus,
  items: ItemTable,
  added?: Dataset,
): Dataset {
  const length = eventCount + (added?.users.length ?? 0);
  const userRows = indexOfIds(users.ids.slice(0, userCount));
  const itemRows = indexOfIds(items.ids);
  const columns = { users: new Int32Array(length), items: new Int32Array(length), ratings: new Float32Array(length) };
  const [times, weights] = [new Float64Array(length).fill(Number.NaN), new Float32Array(length).fill(Number.NaN)];
  for (let user = 0; user < userCount; user++) columns.users.fill(user, history.starts[user], history.starts[user + 1]);
  columns.items.set(history.items);
  for (let at = 0; at < eventCount; at++) columns.ratings[at] = history.levels[history.codes[at]];
  times.set(history.times ?? []);
  weights.set(history.weights ?? []);
  if (added) {
    columns.users.set(
      added.users.map((user) => intern(userRows, added.userIds[user])),
      eventCount,
    );
    columns.items.set(
      added.items.map((item) => itemRows.get(added.itemIds[item]) as number),
      eventCount,
    );
    columns.ratings.set(added.ratings ?? [], eventCount);
    // A few times among rows that have none would pass for the whole story.
    if (history.times) times.set(added.times ?? [], eventCount);
    weights.set(added.weights ?? [], eventCount);
  }
  const typical = history.weights ? typicalOf(history.weights) : 1;
  const [describe, tagsOf] = [describerOf(items), valuesBy(users.features, "tag")];
  const described = items.titles || items.features.members.length > 0;
  return {
    ...columns,
    ratings: rated ? columns.ratings : undefined,
    times: history.times && times,
    weights: weights.some((weight) => weight > 0) ? weights.map((weight) => weight || typical) : undefined,
    feedback,
    kindWeights,
    userIds: [...userRows.keys()],
    itemIds: items.ids,
    catalogue: described ? new Map<string, ItemInfo>(items.ids.map((id, row) => [id, describe(row)])) : undefined,
    userInfo:
      users.features.members.length > 0
        ? new Map<string, UserInfo>(users.ids.map((id, row) => [id, { tags: tagsOf(row) }]))
        : undefined,
  };
}
