import { AlsStep, solveRow } from "../ials/least-squares";
import { setScaled } from "../maths/dense";
import { affinitiesAt, Embedding, pack, unpack } from "../maths/embedding";
import { addRow, Matrix, touchRow } from "../maths/sparse";
import { Floats, Ints } from "../simd/arrays";
import { roundUp } from "../simd/lanes";

// The kinds of signal. With w the weight of each item h of a history, an item i scores:
/** sum of w links[h, i] */
export const LINKS = 0;
/** w, if it is in the history */
export const OWN = 1;
/** links[period, i], for the last period that `values` says has begun by the time of the list */
export const TREND = 2;
/** the same, at the time of the user's last event */
export const PERIOD = 3;
/** values[i] */
export const ITEM = 4;
/** values[i] less the time of the user's last event */
export const GAP = 5;
/** sum of w links[h] . links[i], where rows hold tags */
export const TAGS = 6;
/** sum of w values[h] factors[h] . factors[i] */
export const FACTORS = 7;
/** x . factors[i], where x solves the user's least squares */
export const ALS = 8;
/** x . factors[i], where x is the user's vector in a rating model */
export const RATING = 9;

// What an item of a history weighs before any decay.
export const LIKING = 0;
export const COUNT = 1;
export const RECENT_COUNT = 2;
export const AMOUNTS = 3;

// What is known of each user as a whole.
export const LENGTH = 0;
export const IDLE_DAYS = 1;
export const USUAL_POPULARITY = 2;
export const REPEAT_SHARE = 3;
export const TRAITS = 4;

/** The distinct items of several users. */
@unmanaged
export class Histories {
  starts: Ints;
  members: Ints;
  /** `AMOUNTS` for each. */
  amounts: Floats;
  /** How many of the user's events came after their last of the item, and how many days have passed since. */
  steps: Floats;
  ages: Floats;
  /** `TRAITS` for each user. */
  traits: Floats;
  /** The time of each user's list, in days after the last training event. */
  times: Floats;
  /** A row for each user, where there is a rating model. */
  vectors: Embedding;
  /** Items from `fitted` on came later. They end each history, and each scores a weighted sum over its row of `anchors`. */
  fitted: i32;
  anchors: Matrix;
}

/** Uses only the tables that its kind names. */
@unmanaged
export class Signal {
  kind: i32;
  /** w = amount exp(-stepRate steps - dayRate days). Days count from the user's last event, or for `OWN` from now. */
  amount: i32;
  stepRate: f32;
  dayRate: f32;
  nominees: i32;
  links: Matrix;
  values: Floats;
  /** Of an `ITEM` that nominates: the items from its highest value down, unless they change quickly. */
  order: Ints;
  periods: i32;
  /** Of a `TREND` that follows new events: what serves from the present on. */
  current: Floats;
  factors: Embedding;
  als: AlsStep;
  /** For each thread: `sumsLength` floats, which hold scores, tags or a vector, and a row of `packed`. */
  sumsLength: i32;
  sums: Floats;
  packed: Embedding;
}

/** Past this, an item's weight is under a thousandth. */
const MOST_DECAY: f32 = 7;
const ROWS_AHEAD = 16;

export function sumsOf(signal: Signal, thread: i32): Floats {
  return signal.sums.from(thread * roundUp(signal.sumsLength, 16));
}

function lastTimeOf(histories: Histories, user: i32): f32 {
  return histories.times[user] - histories.traits[user * TRAITS + IDLE_DAYS];
}

/** Does all the work that depends on the user alone. `weights` has room for their history. */
export function prepareSignal(signal: Signal, histories: Histories, user: i32, weights: Floats, thread: i32): void {
  const kind = signal.kind;
  if (kind === ITEM || kind === GAP || kind === RATING) return;
  const sums = sumsOf(signal, thread);
  sums.clear(signal.sumsLength);
  if (kind === TREND || kind === PERIOD) {
    const time = kind === TREND ? histories.times[user] : lastTimeOf(histories, user);
    let period = signal.periods - 1;
    while (period > 0 && signal.values[period] > time) period--;
    if (time >= 0 && changetype<usize>(signal.current) !== 0) setScaled(sums, signal.current, 1, signal.sumsLength);
    else addRow(sums, signal.links, period, 1);
    if (kind === PERIOD) spreadToLater(histories, sums, signal.sumsLength);
    return;
  }
  const start = histories.starts[user];
  const items = histories.members.from(start);
  let length = histories.starts[user + 1] - start;
  while (kind !== OWN && length > 0 && items[length - 1] >= histories.fitted) length--;
  const idle: f32 = kind === OWN ? 0 : histories.traits[user * TRAITS + IDLE_DAYS];
  // With decay, most rows are skipped.
  const isUndecayedLinks = kind === LINKS && signal.stepRate === 0 && signal.dayRate === 0;
  for (let at = 0; at < length; at++) {
    if (isUndecayedLinks && at % ROWS_AHEAD === 0)
      for (let ahead = at; ahead < min(length, at + ROWS_AHEAD); ahead++) touchRow(signal.links, items[ahead]);
    const decay = signal.stepRate * histories.steps[start + at] + signal.dayRate * (histories.ages[start + at] - idle);
    const amount = histories.amounts[(start + at) * AMOUNTS + signal.amount];
    const weight: f32 = decay === 0 ? amount : decay > MOST_DECAY && kind !== OWN ? 0 : amount * Mathf.exp(-decay);
    weights[at] = weight;
    if (weight === 0) continue;
    // An anchor that only stands in for another item has no count.
    if (kind === OWN) sums[items[at]] = histories.amounts[(start + at) * AMOUNTS + COUNT] === 0 ? 0 : weight;
    else if (kind === FACTORS) unpack(signal.factors, items[at], 0, sums, weight * signal.values[items[at]]);
    else if (kind !== ALS) addRow(sums, signal.links, items[at], weight);
  }
  if (kind === LINKS) spreadToLater(histories, sums, signal.sumsLength);
  if (kind === ALS) solveRow(signal.als, sums, items, weights, length, thread);
  if (kind >= FACTORS) pack(signal.packed, thread, 0, sums, 1);
}

function spreadToLater(histories: Histories, scores: Floats, itemCount: i32): void {
  const anchors = histories.anchors;
  for (let row = 0; row < itemCount - histories.fitted; row++) {
    let mean: f32 = 0;
    for (let at = anchors.starts[row]; at < anchors.starts[row + 1]; at++)
      mean += anchors.values[at] * scores[anchors.members[at]];
    scores[histories.fitted + row] = mean;
  }
}

/** Writes the scores of `count` items, after `prepareSignal`. `spare` has room for an item's anchors. */
export function scoreAt(
  signal: Signal,
  histories: Histories,
  user: i32,
  items: Ints,
  count: i32,
  into: Floats,
  spare: Floats,
  thread: i32,
): void {
  const anchors = histories.anchors;
  let start = 0;
  for (let end = 0; signal.kind >= TAGS && end < count; end++) {
    if (items[end] < histories.fitted) continue;
    scoreRun(signal, histories, user, items.from(start), end - start, into.from(start), thread);
    const first = anchors.starts[items[end] - histories.fitted];
    const length = anchors.starts[items[end] - histories.fitted + 1] - first;
    scoreRun(signal, histories, user, anchors.members.from(first), length, spare, thread);
    into[end] = 0;
    for (let at = 0; at < length; at++) into[end] += anchors.values[first + at] * spare[at];
    start = end + 1;
  }
  scoreRun(signal, histories, user, items.from(start), count - start, into.from(start), thread);
}

/** For items that the signal's tables have rows for. */
function scoreRun(
  signal: Signal,
  histories: Histories,
  user: i32,
  items: Ints,
  count: i32,
  into: Floats,
  thread: i32,
): void {
  const kind = signal.kind;
  const sums = sumsOf(signal, thread);
  if (kind === RATING) affinitiesAt(histories.vectors, user, signal.factors, items, count, 0, 1, into);
  else if (kind >= FACTORS) affinitiesAt(signal.packed, thread, signal.factors, items, count, 0, 1, into);
  else if (kind === TAGS) {
    const tags = signal.links;
    for (let at = 0; at < count; at++) {
      let sum: f32 = 0;
      for (let tag = tags.starts[items[at]]; tag < tags.starts[items[at] + 1]; tag++)
        sum += sums[tags.members[tag]] * tags.values[tag];
      into[at] = sum;
    }
  } else {
    const scores = kind >= ITEM ? signal.values : sums;
    const origin: f32 = kind === GAP ? min<f32>(0, lastTimeOf(histories, user)) : 0;
    for (let at = 0; at < count; at++) into[at] = scores[items[at]] - origin;
  }
}
