import { MatineeError } from "@matinee/core";
import { categoryAxis, numberAxis } from "./axes.ts";
import { type Interval, intervalLines, marginFor, marginNotes, type Reference, referenceLine } from "./overlays.ts";
import { render } from "./render.ts";
import { frame, seriesColour, type Titles } from "./style.ts";

export interface BarSeries {
  /** Shown in the legend when there are several series. */
  readonly name?: string;
  /** One per label. */
  readonly values: readonly number[];
}

export interface BarsData {
  readonly labels: readonly string[];
  readonly series: readonly BarSeries[];
}

export interface BarsOptions extends Titles {
  /** Lists the labels down the left side, where up to about 25 fit. */
  readonly horizontal?: boolean;
  /** Where the bars start, 0 by default. Another value shows departures from it. */
  readonly base?: number;
  readonly reference?: Reference;
  /** Horizontal bars only: a text per label, such as its exact value, for the right margin. */
  readonly notes?: readonly string[];
  /** Horizontal bars of one series only: a range per label, drawn as a line through the end of its bar. */
  readonly intervals?: readonly (Interval | undefined)[];
}

/** Draws bars, with several series side by side, as a PNG. */
export async function bars({ labels, series }: BarsData, options: BarsOptions): Promise<Uint8Array> {
  const { xLabel, yLabel, horizontal = false, base = 0, reference } = options;
  const uneven = series.find(({ values }) => values.length !== labels.length);
  if (uneven)
    throw new MatineeError("BAD_DATA", `${labels.length} labels need as many values, not ${uneven.values.length}.`);

  const notes = (horizontal && options.notes) || [];
  const intervals = (horizontal && options.intervals) || [];
  const categories = categoryAxis(horizontal ? yLabel : xLabel, labels, horizontal);
  const lengths = numberAxis(
    horizontal ? xLabel : yLabel,
    series.flatMap(({ values }) => values),
    {
      include: [
        base,
        reference?.value ?? base,
        ...intervals.flatMap((range) => (range ? [range.low, range.high] : [])),
      ],
    },
  );
  return render({
    type: "bar",
    data: {
      datasets: series.map(({ name, values }, at) => ({
        label: name,
        data: [...values],
        backgroundColor: seriesColour(at),
        base,
        maxBarThickness: 64,
      })),
    },
    options: {
      ...frame(options, series.length, marginFor(notes)),
      indexAxis: horizontal ? "y" : "x",
      scales: horizontal ? { x: lengths, y: categories } : { x: categories, y: lengths },
    },
    plugins: [
      marginNotes(notes),
      intervalLines(intervals),
      ...(reference ? [referenceLine(reference, horizontal ? "x" : "y")] : []),
    ],
  });
}
