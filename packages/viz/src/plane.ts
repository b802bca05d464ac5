import type { ChartDataset } from "chart.js";
import { numberAxis } from "./axes.ts";
import { type Point, pointLabels } from "./overlays.ts";
import { render } from "./render.ts";
import { frame, type Titles } from "./style.ts";

export interface PlaneOptions extends Titles {
  readonly logX?: boolean;
  readonly logY?: boolean;
  /** The ends of the vertical axis, where they are not to follow the data. */
  readonly yRange?: { readonly min: number; readonly max: number };
}

/** Draws layers of points, the first on top, on two number axes. Named layers get a legend, if there are several. */
export function plane(layers: ChartDataset<"scatter", Point[]>[], options: PlaneOptions): Promise<Uint8Array> {
  const points = layers.flatMap(({ data }) => data);
  return render({
    type: "scatter",
    data: { datasets: layers },
    options: {
      ...frame(options, layers.filter(({ label }) => label).length),
      scales: {
        x: numberAxis(
          options.xLabel,
          points.map(({ x }) => x),
          { log: options.logX },
        ),
        y: numberAxis(
          options.yLabel,
          points.map(({ y }) => y),
          { log: options.logY, grace: "4%", ...options.yRange },
        ),
      },
    },
    plugins: [pointLabels(points)],
  });
}
