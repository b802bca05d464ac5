import type { ScaleOptions } from "chart.js";
import { categoryAxis, numberAxis } from "./axes.ts";
import { type Interval, intervalLines, marginFor, marginNotes, type Reference, referenceLine } from "./overlays.ts";
import { render } from "./render.ts";
import { frame, GRID, seriesColour, type Titles } from "./style.ts";
import { roundStep } from "./ticks.ts";

export interface Dot {
  readonly label: string;
  readonly value: number;
  readonly interval?: Interval;
  /** Written in the right margin, such as the exact value. */
  readonly note?: string;
  /** Draws it again in a second panel, whose axis spans only the dots that have this set. */
  readonly closeUp?: boolean;
}

export interface DotsOptions extends Titles {
  readonly reference?: Reference;
}

const CLOSE_UP = "xCloseUp";

/** Draws one value to a row, as a PNG. Unlike bars, dots need no zero on the axis, so small gaps show. */
export async function dots(rows: readonly Dot[], options: DotsOptions): Promise<Uint8Array> {
  const { xLabel, yLabel, reference } = options;
  const panels = [
    { axis: "x", label: xLabel, width: 5, shown: rows },
    { axis: CLOSE_UP, label: `${xLabel}, close up`, width: 7, shown: rows.filter(({ closeUp }) => closeUp) },
  ].filter(({ shown }) => shown.length > 0);
  const notes = rows.map(({ note = "" }) => note);
  const labels = rows.map(({ label }) => label);
  const scales: Record<string, ScaleOptions> = {
    y: { ...categoryAxis(yLabel, labels, true), offset: true, grid: { color: GRID, offset: false } },
  };
  const stacked = (weight: number, stackWeight: number): object => ({ stack: "panels", weight, stackWeight });
  const plugins = [marginNotes(notes)];
  for (const [at, { axis, label, width, shown }] of panels.entries()) {
    const values = shown.flatMap(({ value, interval }) => (interval ? [interval.low, value, interval.high] : value));
    const isMarked =
      reference && (axis === "x" || (Math.min(...values) <= reference.value && reference.value <= Math.max(...values)));
    const reach = [...values, ...(isMarked ? [reference.value] : [])];
    const [low, high] = [Math.min(...reach), Math.max(...reach)];
    const room = 0.06 * (high - low || Math.abs(high) || 1);
    // Chart.js gives stacked axes too few ticks, so the step is set here.
    scales[axis] = {
      ...numberAxis(label, reach, { min: low - room, max: high + room, step: roundStep(high - low + 2 * room, width) }),
      ...stacked(2 * at, width),
      position: "bottom",
    };
    const intervals = rows.map((row) => (shown.includes(row) ? row.interval : undefined));
    plugins.push(intervalLines(intervals, axis));
    if (isMarked) plugins.push(referenceLine(reference, axis));
  }
  // An empty axis keeps the panels apart.
  if (panels.length > 1)
    scales.xGutter = { type: "category", labels: [], position: "bottom", border: { display: false }, ...stacked(1, 1) };
  return render({
    type: "scatter",
    data: {
      datasets: panels.map(({ axis, shown }) => ({
        xAxisID: axis,
        data: shown.map((row) => ({ x: row.value, y: rows.indexOf(row) })),
        parsing: false as const,
        backgroundColor: seriesColour(0),
        pointBorderWidth: 0,
        pointRadius: 4.5,
      })),
    },
    options: { ...frame(options, 1, marginFor(notes)), scales },
    plugins,
  });
}
