import type { Chart, ChartArea, Plugin } from "chart.js";
import { ACCENT, FONT_SIZE, INK, PAPER, REGULAR } from "./style.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
  /** Written beside the point. */
  readonly label?: string;
}

/** A dashed line across the plot, at a value to compare with. */
export interface Reference {
  readonly value: number;
  readonly label: string;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

type Box = Pick<ChartArea, "left" | "right" | "top" | "bottom">;

const GAP = 9;

function overlay(id: string, draw: (chart: Chart) => void): Plugin {
  return {
    id,
    afterDatasetsDraw: (chart: Chart): void => {
      chart.ctx.save();
      chart.ctx.font = `${FONT_SIZE}px ${REGULAR}`;
      chart.ctx.textBaseline = "middle";
      draw(chart);
      chart.ctx.restore();
    },
  };
}

/** The halo keeps text legible over grid lines and marks. */
function write(ctx: CanvasRenderingContext2D, text: string, x: number, y: number, colour: string): void {
  Object.assign(ctx, { strokeStyle: PAPER, lineWidth: 4, lineJoin: "round", fillStyle: colour });
  ctx.strokeText(text, x, y);
  ctx.fillText(text, x, y);
}

export function referenceLine({ value, label }: Reference, axis: string): Plugin {
  return overlay(`reference-${axis}`, ({ ctx, scales, chartArea: { left, right, top, bottom } }) => {
    const at = scales[axis].getPixelForValue(value);
    const [x0, y0, x1, y1] = scales[axis].isHorizontal() ? [at, bottom, at, top] : [left, at, right, at];
    Object.assign(ctx, { strokeStyle: ACCENT, lineWidth: 1.5 });
    ctx.setLineDash([5, 4]);
    ctx.beginPath();
    ctx.moveTo(x0, y0);
    ctx.lineTo(x1, y1);
    ctx.stroke();
    ctx.setLineDash([]);
    const { width } = ctx.measureText(label);
    write(ctx, label, Math.max(left, Math.min(x1 - width / 2, right - width)), y1 - GAP, ACCENT);
  });
}

/** One range per category, with a cap at each end. */
export function intervalLines(intervals: readonly (Interval | undefined)[], axis = "x"): Plugin {
  return overlay(`intervals-${axis}`, ({ ctx, scales }) => {
    Object.assign(ctx, { strokeStyle: INK, lineWidth: 1.5 });
    for (const [at, interval] of intervals.entries()) {
      if (!interval) continue;
      const y = scales.y.getPixelForValue(at);
      const [left, right] = [interval.low, interval.high].map((end) => scales[axis].getPixelForValue(end));
      ctx.beginPath();
      for (const [x0, y0, x1, y1] of [
        [left, y, right, y],
        ...[left, right].map((x) => [x, y - GAP / 2, x, y + GAP / 2]),
      ]) {
        ctx.moveTo(x0, y0);
        ctx.lineTo(x1, y1);
      }
      ctx.stroke();
    }
  });
}

/** The right margin that these notes need. */
export function marginFor(notes: readonly string[]): number {
  return 28 + Math.max(0, ...notes.map((note) => note.length)) * FONT_SIZE * 0.65;
}

/** One text per category, in the right margin, where no bar or reference line can cross it. */
export function marginNotes(notes: readonly string[]): Plugin {
  return overlay("notes", ({ ctx, scales, width }) => {
    ctx.textAlign = "right";
    for (const [at, note] of notes.entries()) write(ctx, note, width - 18, scales.y.getPixelForValue(at), INK);
  });
}

/** Each label takes the first place around its point that is inside the plot and clear of other labelled points. */
export function pointLabels(points: readonly Point[]): Plugin {
  return overlay("labels", ({ ctx, scales, chartArea }) => {
    const anchors = points.flatMap(({ x, y, label }) =>
      label ? [{ x: scales.x.getPixelForValue(x), y: scales.y.getPixelForValue(y), label }] : [],
    );
    const taken = anchors.map(({ x, y }) => boxAround(x, y, GAP, GAP));
    for (const { x, y, label } of anchors) {
      const { width } = ctx.measureText(label);
      const across = width / 2 + GAP;
      const down = FONT_SIZE / 2 + GAP;
      const offsets = [
        [0, -down],
        [across, 0],
        [-across, 0],
        [0, down],
        [across, -down],
        [-across, -down],
        [across, down],
        [-across, down],
      ];
      const places = offsets.map(([dx, dy]) => boxAround(x + dx, y + dy, width, FONT_SIZE));
      const inside = places.filter((box) => contains(chartArea, box));
      const place = inside.find((box) => !taken.some((other) => overlaps(box, other))) ?? inside[0] ?? places[0];
      taken.push(place);
      write(ctx, label, place.left, place.top + FONT_SIZE / 2, INK);
    }
  });
}

function boxAround(x: number, y: number, width: number, height: number): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

function contains(outer: Box, inner: Box): boolean {
  return (
    inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom
  );
}

function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
