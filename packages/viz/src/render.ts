import type { ChartConfiguration, ChartType } from "chart.js";
import type { ChartJSNodeCanvas } from "chartjs-node-canvas";

let renderer: Promise<ChartJSNodeCanvas> | undefined;

/** Loads the chart libraries, which are slow to load, on the first call. */
export async function render<Type extends ChartType, Data>(chart: ChartConfiguration<Type, Data>): Promise<Uint8Array> {
  // Through a module of ours, since tsx garbles a dynamic import of bundled CommonJS.
  renderer ??= import("./renderer.ts").then(({ createRenderer }) => createRenderer());
  // The other render methods need callbacks that the prebuilt canvas lacks.
  return (await renderer).renderToBufferSync(chart as ChartConfiguration);
}
