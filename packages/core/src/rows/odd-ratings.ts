import { asWritten } from "../dataset.ts";
import { quantile, sum, type Tally, tallyRatings } from "../tally.ts";

/** Values that are not on the scale that the other ratings share. */
export interface OddRatings {
  /** The scale of the others. */
  readonly scale: readonly [number, number];
  /** What they may be, and the options that settle it. */
  readonly advice: string;
}

/** Fewer ratings show no scale, except beside a row of nines. */
const MIN_RATINGS = 8;
/** No rating scale in use goes further. */
export const WIDEST_SCALE = 100;
/** Strays are fewer than this share; rare ones need not lie as far out. */
const STRAY_SHARE = 0.15;
const RARE_SHARE = 0.01;
const SAMPLE_SIZE = 50_000;
const NINES = /^-?9{2,}$/;

/** Finds strays, such as 99 or 55 among 1 to 10, and a lowest value that is a code for "not rated". */
export function findOddRatings(ratings: Float32Array): OddRatings | undefined {
  return ratings.length > SAMPLE_SIZE && isClearedBySample(ratings) ? undefined : oddIn(tallyRatings(ratings));
}

/** Whether a sample is sound and spans every rating, which is quicker to see than counting millions. */
function isClearedBySample(ratings: Float32Array): boolean {
  const step = ratings.length / SAMPLE_SIZE;
  const sample = tallyRatings(new Float32Array(SAMPLE_SIZE).map((_, at) => ratings[Math.floor(at * step)]));
  const low = sample.values[0];
  const high = lastOf(sample);
  for (let row = 0; row < ratings.length; row++) if (ratings[row] < low || ratings[row] > high) return false;
  return oddIn(sample) === undefined;
}

function oddIn(all: Tally): OddRatings | undefined {
  if (all.values.length < 3) return undefined;
  const withoutStrays = dropStrays(all);
  const body = startsWithCode(withoutStrays)
    ? where(withoutStrays, (value) => value > withoutStrays.values[0])
    : withoutStrays;
  if (body.values.length === all.values.length) return undefined;

  const scale = endsOf(body);
  const odd = where(all, (value) => value < body.values[0] || value > lastOf(body));
  const listed = odd.values.slice(0, 5).map(asWritten).join(",");
  const share = `${sum(odd.counts).toLocaleString("en-US")} of ${sum(all.counts).toLocaleString("en-US")}`;
  const remedies = `--missing ${listed} drops such rows, and --scale ${endsOf(all).join("..")} accepts them`;
  return {
    scale,
    advice: `Ratings that stand apart from the rest (${share}) may be slips or a code for "not rated": ${remedies} (the options missing and scale).`,
  };
}

/** Grows the scale outwards from the middle of the ratings, up to a gap that is wide for its size. */
function dropStrays(all: Tally): Tally {
  const { values, counts } = all;
  const total = sum(counts);
  // A code can be most of the file, so the middle is sought without it.
  const plain = where(all, (value) => !NINES.test(`${value}`));
  if (plain.values.length < 2) return all;
  const middle = [quantile(plain, STRAY_SHARE), quantile(plain, 1 - STRAY_SHARE)];
  let low = values.findIndex((value) => value >= Math.min(middle[0], 0));
  let high = Math.max(
    low,
    values.findLastIndex((value) => value <= middle[1]),
  );
  let above = sum(counts.slice(high + 1));
  const reach = (): number => Math.max(Math.abs(values[low]), Math.abs(values[high]));
  const isFar = (value: number, rows: number): boolean => {
    const size = Math.abs(value);
    if (rows <= RARE_SHARE * total) return size >= 1.8 * reach();
    return size >= 3 * reach() && size > (reach() <= 10 ? 10 : WIDEST_SCALE);
  };
  while (reach() <= WIDEST_SCALE) {
    if (high + 1 < values.length && (high === low || !isFar(values[high + 1], above))) above -= counts[++high];
    else if (low > 0 && !isFar(values[low - 1], sum(counts.slice(0, low)))) low--;
    else break;
  }
  const body = { values: values.slice(low, high + 1), counts: counts.slice(low, high + 1) };
  const onlyNines = plain.values[0] >= values[low] && lastOf(plain) <= values[high];
  return reach() <= WIDEST_SCALE && isScale(body, onlyNines && reach() <= 10) ? body : all;
}

/** Ratings crowd the top of their scale, while counts thin out into a tail where any gap is natural. */
function isScale(body: Tally, besideNines: boolean): boolean {
  const { values, counts } = body;
  const [low, high, total] = [values[0], lastOf(body), sum(counts)];
  const nearTop = rowsWhere(body, (value) => value >= high - (high - low) / 3);
  if (values.length < 2 || nearTop < total / 10) return false;
  if (quantile(body, 0.5) <= low + (high - low) / 4 && low > 0) return nearTop >= 3 * MIN_RATINGS;
  return besideNines ? total >= 3 : total >= MIN_RATINGS && (high <= 10 || total >= 10 * MIN_RATINGS);
}

/** True of a lone -1 below a scale with no other negative step, and of a heap of zeros below a scale's thin end. */
function startsWithCode(all: Tally): boolean {
  const [lowest, next] = all.values;
  const rest = where(all, (value) => value > lowest);
  const [top, total] = [lastOf(all), sum(rest.counts)];
  if (rest.values.length < 3 || total < MIN_RATINGS || top > WIDEST_SCALE) return false;
  if (lowest === -1 || lowest === -9) return next >= 0 && top >= 4;
  if (lowest !== 0 || quantile(rest, 0.5) < top / 2) return false;
  const thinEnd = rowsWhere(rest, (value) => value <= top / 5 || (value === next && value <= top / 3));
  return all.counts[0] >= Math.max(5, total / 20, 3 * thinEnd + 3 * Math.sqrt(thinEnd));
}

function where({ values, counts }: Tally, keep: (value: number) => boolean): Tally {
  const kept = values.map(keep);
  return { values: values.filter((_, at) => kept[at]), counts: counts.filter((_, at) => kept[at]) };
}

function rowsWhere(tally: Tally, keep: (value: number) => boolean): number {
  return sum(where(tally, keep).counts);
}

function lastOf({ values }: Tally): number {
  return values[values.length - 1];
}

function endsOf(tally: Tally): [number, number] {
  return [asWritten(tally.values[0]), asWritten(lastOf(tally))];
}
