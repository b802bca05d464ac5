export { type BarSeries, type BarsData, type BarsOptions, bars } from "./bars.ts";
export { type Dot, type DotsOptions, dots } from "./dots.ts";
export { type Bins, type HistogramOptions, histogram } from "./histogram.ts";
export { type LineSeries, type LinesOptions, lines } from "./lines.ts";
export type { Interval, Point, Reference } from "./overlays.ts";
export type { PlaneOptions } from "./plane.ts";
export { type ScatterOptions, scatter } from "./scatter.ts";
export type { Titles } from "./style.ts";
export { type Tile, type TreemapOptions, treemap } from "./treemap.ts";
