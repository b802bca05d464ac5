import { bundle } from "../../tsdown.base.ts";

export default [
  bundle({ entry: "src/index.ts" }),
  // Without the `node` condition, "#platform" resolves to the layer that needs nothing of Node.
  bundle({ entry: { portable: "src/index.ts" }, platform: "neutral", dts: false }),
];
