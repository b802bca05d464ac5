import type { Chart } from "chart.js";
import type { TreemapDataPoint } from "chartjs-chart-treemap";
import { checkValues } from "./axes.ts";
import { render } from "./render.ts";
import { BOLD, FONT_SIZE, frame, INK, PAPER, REGULAR, type Titles } from "./style.ts";

export interface Tile {
  readonly label: string;
  /** Sets the area, so it must be positive. */
  readonly value: number;
  /** A second line, such as the value in words. */
  readonly note?: string;
}

export type TreemapOptions = Pick<Titles, "title" | "subtitle">;

interface TileContext {
  readonly raw: TreemapDataPoint;
  readonly chart: Chart;
}

/** Lightness in percent, of the smallest and largest tiles, and above which white text is too faint. */
const LIGHTNESS = { smallest: 90, largest: 28, darkText: 50 };

const PADDING = 2;
const LINE_HEIGHT = 1.2 * FONT_SIZE;
/** A name cut shorter than this says nothing. */
const SHORTEST_CUT = 4;

/** Draws tiles with areas in proportion to their values, as a PNG. A tile too small for its label is blank. */
export async function treemap(tiles: readonly Tile[], options: TreemapOptions): Promise<Uint8Array> {
  const values = tiles.map(({ value }) => value);
  checkValues("A treemap", values, true);
  const largest = Math.max(...values);
  const lightness = ({ raw }: TileContext): number =>
    LIGHTNESS.smallest + ((LIGHTNESS.largest - LIGHTNESS.smallest) * (raw?.v ?? 0)) / largest;

  return render({
    type: "treemap",
    data: {
      datasets: [
        {
          data: [],
          tree: tiles.map((tile) => ({ ...tile })),
          key: "value",
          spacing: 1,
          borderWidth: 0,
          backgroundColor: (tile: TileContext): string => `hsl(207, 54%, ${Math.round(lightness(tile))}%)`,
          labels: {
            display: true,
            overflow: "cut",
            padding: 0,
            font: [
              { family: BOLD, size: FONT_SIZE },
              { family: REGULAR, size: FONT_SIZE },
            ],
            color: (tile: TileContext): string => (lightness(tile) > LIGHTNESS.darkText ? INK : PAPER),
            formatter: linesThatFit,
          },
        },
      ],
    },
    options: frame(options),
  });
}

/** Text is never shrunk. The note goes first, then the end of the label. */
function linesThatFit({ raw, chart: { ctx } }: TileContext): string[] {
  const { label, note } = raw._data as unknown as Tile;
  const fits = (line: string, row: number): boolean => {
    ctx.save();
    ctx.font = `${FONT_SIZE}px ${row === 1 ? BOLD : REGULAR}`;
    const { width } = ctx.measureText(line);
    ctx.restore();
    return width <= raw.w - 2 * PADDING && row * LINE_HEIGHT <= raw.h - 2 * PADDING;
  };
  const letters = [...label].slice(0, Math.ceil(raw.w));
  const cuts = letters.map((_, at) => `${letters.slice(0, at).join("")}…`).slice(SHORTEST_CUT);
  const name = [...cuts, label].findLast((line) => fits(line, 1));
  if (!name) return [""];
  return note && fits(note, 2) ? [name, note] : [name];
}
