import { MatineeError } from "@matinee/core";
import type { Scale, ScaleOptions, Tick } from "chart.js";
import { GRID, INK, RULE } from "./style.ts";
import { formatTick, logTicks } from "./ticks.ts";

interface AxisOptions {
  readonly log?: boolean;
  readonly grid?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** Values that the axis must reach, though the data may not. */
  readonly include?: readonly number[];
  /** Room beyond the data, such as "5%". */
  readonly grace?: string;
  /** The distance between ticks, where it is not to be left to Chart.js. */
  readonly step?: number;
}

type NumberAxis = ScaleOptions<"linear" | "logarithmic">;

const LONGEST_LABEL = 36;

/** Chart.js skips values that it can't place, which would draw a wrong picture in silence. */
export function checkValues(name: string, values: readonly number[], positive = false): void {
  const at = values.findIndex((value) => !Number.isFinite(value) || (positive && value <= 0));
  if (at < 0) return;
  throw new MatineeError("BAD_DATA", `${name} needs ${positive ? "positive" : "finite"} numbers, not ${values[at]}.`);
}

export function numberAxis(label: string, values: readonly number[], options: AxisOptions = {}): NumberAxis {
  const { log = false, grid = true, include = [], min, max, grace, step } = options;
  checkValues(`The axis "${label}"`, [...values, ...include], log);
  const shared = {
    ...decoration(label, grid),
    min,
    max,
    ...(include.length > 0 && { suggestedMin: Math.min(...include), suggestedMax: Math.max(...include) }),
  };
  if (log) {
    return {
      ...shared,
      type: "logarithmic",
      afterBuildTicks: (scale: Scale): void => {
        scale.ticks = logTicks(scale.min, scale.max).map((value) => ({ value }));
      },
      ticks: { maxRotation: 0, callback: (value: number | string): string => formatTick(Number(value)) },
    };
  }
  return {
    ...shared,
    type: "linear",
    beginAtZero: false,
    grace,
    ticks: {
      maxRotation: 0,
      includeBounds: false,
      stepSize: step,
      precision: values.every(Number.isInteger) ? 0 : undefined,
      callback: (value: number | string, _: number, ticks: Tick[]): string =>
        formatTick(
          Number(value),
          ticks.map((tick) => tick.value),
        ),
    },
  };
}

export function categoryAxis(label: string, names: readonly string[], showAll: boolean): ScaleOptions<"category"> {
  return {
    ...decoration(label, false),
    type: "category",
    labels: names.map((name) => (name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name)),
    ticks: { autoSkip: !showAll, autoSkipPadding: 12, maxRotation: 0 },
  };
}

function decoration(label: string, grid: boolean): Pick<ScaleOptions<"linear">, "title" | "grid" | "border"> {
  return {
    title: { display: true, text: label, color: INK, font: { size: 13 }, padding: 6 },
    grid: { drawOnChartArea: grid, offset: false, color: GRID, tickColor: grid ? GRID : RULE },
    border: { color: RULE },
  };
}
