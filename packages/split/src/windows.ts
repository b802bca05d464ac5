import { type Dataset, MatineeError } from "@matinee/core";
import { holdoutOf, shareOf } from "./holdout.ts";
import { divide, HELD_OUT, LEFT_OUT, type Split, TRAIN } from "./split.ts";
import { timesOf } from "./time.ts";

/** Holds out each of the last windows in turn, earliest first. All that came before a window trains, and nothing after. */
export function rollingFolds<Data extends Dataset>(
  data: Data,
  folds: number,
  window: number | string,
): (() => Split<Data>)[] {
  const size = holdoutOf({ holdout: window }, "window");
  if ("from" in size) throw new MatineeError("BAD_OPTION", "A window is a span, such as 28d, or a share, not a date.");
  const times = timesOf(data, "time");
  const known = times.filter((time) => !Number.isNaN(time)).sort();
  const last = known.length - 1;
  const edges = Array.from({ length: folds + 1 }, (_, edge) =>
    "span" in size
      ? known[last] - (folds - edge) * size.span
      : (known[last - shareOf(known.length, (folds - edge) * size.share)] ?? -Infinity),
  );
  if (!(edges[0] >= known[0])) {
    throw new MatineeError("BAD_DATA", `${folds} such windows leave nothing to train on. Use fewer, or shorter ones.`);
  }
  return edges.slice(1).map((end, fold) => {
    const cutOff = edges[fold];
    if (!known.some((time) => time > cutOff && time <= end)) {
      throw new MatineeError("BAD_DATA", `Window ${fold + 1} of ${folds} holds no rows. Use longer ones.`);
    }
    const markOf = (time: number): number => (time > end ? LEFT_OUT : time > cutOff ? HELD_OUT : TRAIN);
    const marks = (): Uint8Array => new Uint8Array(times.length).map((_, row) => markOf(times[row]));
    return () => divide(data, marks(), { goal: "future", cutOff });
  });
}
