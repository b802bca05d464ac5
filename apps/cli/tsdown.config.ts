import license from "rollup-plugin-license";
import { bundle } from "../../tsdown.base.ts";

export default bundle({
  entry: {
    matinee: "src/matinee.ts",
    "ingest-worker": "../../packages/ingest/src/ingest-worker.ts",
    models: "src/models.ts",
    "resolve-models": "src/resolve-models.ts",
    "queue-processor": "src/queue-processor.ts",
    "refit-process": "../server/src/refit-process.ts",
  },
  dts: false,
  copy: ["../../data/sample", "../site/dist/page"],
  plugins: [license({ thirdParty: { output: "dist/THIRD-PARTY-NOTICES.txt" } })],
});
