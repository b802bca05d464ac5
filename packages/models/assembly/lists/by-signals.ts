// Each signal nominates its best items, and a ranker orders them all. A candidate's features are
//
//     each signal's score, each score over the largest among the nominees, the user's traits, and 1
//
// The nominees ignore what a list asks for, so that no item's score depends on a filter or on the list's length. Where
// they may not be enough, each signal adds more.

import { offer, sortOffers } from "../maths/heap";
import { collectTop } from "../maths/top";
import { Ranker, scoreRows, standardise } from "../signals/ranker";
import { FACTORS, Histories, ITEM, prepareSignal, Signal, scoreAt, sumsOf, TRAITS } from "../signals/signal";
import { Floats, Ints } from "../simd/arrays";
import { admits, ListBatch, markSeen, SEEN_EXCLUDED, SEEN_ONLY } from "./batch";

/** Keeps new items in the plain mix's order where the ranker disagrees with it. */
const LEAST_SLOPE: f32 = 0.01;

/** One thread's. */
@unmanaged
export class SignalSpace {
  /** One for each item. `dense` is zero outside the head; `taken` and `met` are zero between users. */
  dense: Floats;
  taken: Ints;
  met: Ints;
  candidates: Ints;
  topItems: Ints;
  topKeys: Floats;
  weights: Floats;
  /** One for each signal. */
  largest: Floats;
  /** For `capacity` candidates. */
  rows: Floats;
  hidden: Floats;
  /** Turn a score of the plain mix into one of the ranker. */
  slope: f32;
  intercept: f32;
}

@unmanaged
export class SignalLists {
  batch: ListBatch;
  histories: Histories;
  /** The addresses of the signals, and of each thread's space. */
  signals: Ints;
  signalCount: i32;
  spaces: Ints;
  /** Signals made of factors nominate only among these, the most popular items. */
  head: Ints;
  headCount: i32;
  /** One for each item. */
  zeros: Floats;
  /** At least the signals' nominees, added up. */
  capacity: i32;
  /** 1 where the nominees may not be enough. */
  needsMore: i32;
  ranker: Ranker;
  /** A plain mix, and how far it takes the ranker's place for each item that came after the fit. */
  newItemMix: Ranker;
  novelties: Floats;
  /** Where `describeNominees` writes `capacity` rows for each user. */
  rows: Floats;
}

export function listBySignals(lists: SignalLists, task: i32, thread: i32): void {
  const batch = lists.batch;
  const ranker = lists.ranker;
  const hasNewItems = changetype<usize>(lists.newItemMix) !== 0 && batch.itemCount > lists.histories.fitted;
  const space = changetype<SignalSpace>(lists.spaces[thread]);
  for (let user = task * batch.usersPerTask; user < min(batch.users, (task + 1) * batch.usersPerTask); user++) {
    const nominees = nominate(lists, space, user, thread);
    const count = lists.needsMore ? addMore(lists, space, user, nominees, thread) : nominees;
    const ids = batch.items.from(user * batch.count);
    const keys = batch.scores.from(user * batch.count);
    let size = 0;
    for (let start = 0, end = nominees; start < count; start = end, end = min(count, end + lists.capacity)) {
      describe(lists, space, user, start, end, space.rows, thread);
      if (hasNewItems) scoreRows(lists.newItemMix, space.rows, end - start, space.hidden, space.weights);
      if (ranker.units > 0) standardise(ranker.scaling, ranker.width, space.rows, end - start);
      scoreRows(ranker, space.rows, end - start, space.hidden, space.topKeys);
      if (hasNewItems) mixNewItems(lists, space, start, end);
      for (let at = start; at < end; at++) {
        const item = space.candidates[at];
        if (batch.penalties[item] === 0 && admits(batch, space.met[item] === 1))
          size = offer(ids, keys, size, batch.count, item, space.topKeys[at - start], true);
      }
    }
    sortOffers(ids, keys, size, batch.count, true);
    batch.sizes[user] = size;
    release(lists, space, user, count);
  }
}

/**
 * A ranker leans on an item's own counts, which a new one lacks. So its score moves towards the plain mix's, which is
 * put on the ranker's scale by a least-squares line through the nominees.
 */
function mixNewItems(lists: SignalLists, space: SignalSpace, start: i32, end: i32): void {
  const plain = space.weights;
  const scores = space.topKeys;
  if (start === 0) {
    let plainMean: f32 = 0;
    let mean: f32 = 0;
    for (let at = 0; at < end; at++) {
      plainMean += plain[at] / f32(end);
      mean += scores[at] / f32(end);
    }
    let products: f32 = 0;
    let squares: f32 = 0;
    for (let at = 0; at < end; at++) {
      products += (plain[at] - plainMean) * (scores[at] - mean);
      squares += (plain[at] - plainMean) * (plain[at] - plainMean);
    }
    space.slope = squares > 0 ? max(LEAST_SLOPE, products / squares) : 0;
    space.intercept = mean - space.slope * plainMean;
  }
  for (let at = 0; at < end - start; at++) {
    const row = space.candidates[start + at] - lists.histories.fitted;
    if (row >= 0) scores[at] += lists.novelties[row] * (space.intercept + space.slope * plain[at] - scores[at]);
  }
}

/** For training a ranker: each user's list holds their nominees, and `rows` their features. */
export function describeNominees(lists: SignalLists, task: i32, thread: i32): void {
  const batch = lists.batch;
  const space = changetype<SignalSpace>(lists.spaces[thread]);
  for (let user = task * batch.usersPerTask; user < min(batch.users, (task + 1) * batch.usersPerTask); user++) {
    const count = nominate(lists, space, user, thread);
    describe(lists, space, user, 0, count, lists.rows.from(user * lists.capacity * lists.ranker.width), thread);
    for (let at = 0; at < count; at++) batch.items[user * batch.count + at] = space.candidates[at];
    batch.sizes[user] = count;
    release(lists, space, user, count);
  }
}

function signalAt(lists: SignalLists, at: i32): Signal {
  return changetype<Signal>(lists.signals[at]);
}

function nominate(lists: SignalLists, space: SignalSpace, user: i32, thread: i32): i32 {
  markSeen(lists.batch, user, space.met, 1);
  let count = 0;
  for (let at = 0; at < lists.signalCount; at++) {
    const signal = signalAt(lists, at);
    prepareSignal(signal, lists.histories, user, space.weights, thread);
    space.largest[at] = 0;
    if (signal.nominees > 0) count = addBest(lists, space, signal, user, lists.zeros, signal.nominees, count, thread);
  }
  return count;
}

function addMore(lists: SignalLists, space: SignalSpace, user: i32, nominees: i32, thread: i32): i32 {
  const batch = lists.batch;
  let count = nominees;
  if (batch.seenRule === SEEN_ONLY) {
    for (let at = batch.seenStarts[user]; at < batch.seenStarts[user + 1]; at++)
      count = take(space, batch.seen[at], count);
    return count;
  }
  for (let at = 0; at < lists.signalCount; at++) {
    const signal = signalAt(lists, at);
    const wanted = max(signal.nominees, batch.count);
    if (signal.nominees > 0) count = addBest(lists, space, signal, user, batch.penalties, wanted, count, thread);
  }
  return count;
}

/** Adds a signal's best items, if they score above 0 or the same for everyone, to the `count` candidates so far. */
function addBest(
  lists: SignalLists,
  space: SignalSpace,
  signal: Signal,
  user: i32,
  penalties: Floats,
  wanted: i32,
  count: i32,
  thread: i32,
): i32 {
  const batch = lists.batch;
  let total = count;
  if (signal.kind === ITEM && changetype<usize>(signal.order) !== 0) {
    for (let at = 0, found = 0; at < batch.itemCount && found < wanted; at++) {
      const item = signal.order[at];
      if (penalties[item] !== 0 || (batch.seenRule === SEEN_EXCLUDED && space.met[item] === 1)) continue;
      total = take(space, item, total);
      found++;
    }
    return total;
  }
  let scores = sumsOf(signal, thread);
  if (signal.kind === ITEM) {
    // A slight lift lets items whose value is 0 fill a list.
    for (let at = 0; at < batch.itemCount; at++) scores[at] = signal.values[at] + 1e-30;
  } else if (signal.kind >= FACTORS) {
    scores = space.dense;
    scoreAt(signal, lists.histories, user, lists.head, lists.headCount, space.topKeys, space.weights, thread);
    for (let at = 0; at < lists.headCount; at++) scores[lists.head[at]] = space.topKeys[at];
  }
  if (batch.seenRule === SEEN_EXCLUDED) markSeen(batch, user, changetype<Ints>(scores), 0);
  const size = collectTop(
    scores,
    penalties,
    batch.itemCount,
    0,
    min(wanted, batch.itemCount),
    space.topItems,
    space.topKeys,
  );
  for (let at = 0; at < size; at++) total = take(space, space.topItems[at], total);
  return total;
}

function take(space: SignalSpace, item: i32, count: i32): i32 {
  if (space.taken[item]) return count;
  space.taken[item] = 1;
  space.candidates[count] = item;
  return count + 1;
}

/** Writes the features of candidates `start` up to `end`. Those from 0 are the nominees. */
function describe(
  lists: SignalLists,
  space: SignalSpace,
  user: i32,
  start: i32,
  end: i32,
  rows: Floats,
  thread: i32,
): void {
  const width = lists.ranker.width;
  const signals = lists.signalCount;
  const count = end - start;
  const scores = space.topKeys;
  rows.clear(count * width);
  for (let at = 0; at < signals; at++) {
    scoreAt(
      signalAt(lists, at),
      lists.histories,
      user,
      space.candidates.from(start),
      count,
      scores,
      space.weights,
      thread,
    );
    let largest = space.largest[at];
    for (let row = 0; start === 0 && row < count; row++)
      if (Mathf.abs(scores[row]) > largest) largest = Mathf.abs(scores[row]);
    space.largest[at] = largest;
    const inverse: f32 = largest > 1e-30 ? 1 / largest : 0;
    for (let row = 0; row < count; row++) {
      rows[row * width + at] = scores[row];
      rows[row * width + signals + at] = scores[row] * inverse;
    }
  }
  for (let row = 0; row < count; row++) {
    rows.setLanes(row * width + 2 * signals, lists.histories.traits.lanes(user * TRAITS));
    rows[row * width + 2 * signals + TRAITS] = 1;
  }
}

function release(lists: SignalLists, space: SignalSpace, user: i32, count: i32): void {
  markSeen(lists.batch, user, space.met, 0);
  for (let at = 0; at < count; at++) space.taken[space.candidates[at]] = 0;
}
