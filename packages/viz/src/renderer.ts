import { createRequire } from "node:module";
import { ChartJSNodeCanvas } from "chartjs-node-canvas";
import { BOLD, FONT_SIZE, HEIGHT, MUTED, PAPER, REGULAR, WIDTH } from "./style.ts";

export function createRenderer(): ChartJSNodeCanvas {
  const require = createRequire(import.meta.url);
  const { GlobalFonts }: typeof import("canvas") = require("canvas");
  // Two families, because under one name the bold face would draw all text.
  GlobalFonts.registerFromPath(require.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"), REGULAR);
  GlobalFonts.registerFromPath(require.resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"), BOLD);

  return new ChartJSNodeCanvas({
    width: WIDTH,
    height: HEIGHT,
    backgroundColour: PAPER,
    chartCallback: (chartJs) => {
      // Required here, so that the plugin extends the renderer's CommonJS copy of Chart.js.
      const plugin: typeof import("chartjs-chart-treemap") = require("chartjs-chart-treemap");
      chartJs.register(plugin.TreemapController, plugin.TreemapElement);
      chartJs.defaults.color = MUTED;
      chartJs.defaults.font.family = REGULAR;
      chartJs.defaults.font.size = FONT_SIZE;
    },
  });
}
