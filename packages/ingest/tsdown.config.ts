import { bundle } from "../../tsdown.base.ts";

export default [
  bundle({ entry: ["src/index.ts", "src/ingest-worker.ts"] }),
  bundle({
    entry: "src/portable.ts",
    platform: "neutral",
    // The usual build needs Node's Buffer.
    outputOptions: { paths: { "csv-parse/sync": "csv-parse/browser/esm/sync" } },
  }),
];
