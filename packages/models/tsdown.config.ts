import { bundle } from "../../tsdown.base.ts";

export default [
  bundle({ entry: "src/index.ts" }),
  // Without the `node` condition, "#platform" resolves to the layer that needs nothing of Node.
  bundle({ entry: { portable: "src/index.ts" }, platform: "neutral", dts: false }),
  bundle({
    entry: { workerd: "src/index.ts" },
    platform: "neutral",
    dts: false,
    inputOptions: { resolve: { conditionNames: ["workerd", "import"] } },
    plugins: [{ name: "kernels", resolveId: (id) => (id.endsWith(".wasm") ? { id, external: "absolute" } : null) }],
    copy: ["src/runtime/kernels.generated.wasm"],
  }),
];
