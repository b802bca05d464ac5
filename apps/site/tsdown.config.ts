import license from "rollup-plugin-license";
import { bundle } from "../../tsdown.base.ts";

export default bundle({
  entry: { page: "src/page/main.tsx" },
  outDir: "dist/page",
  platform: "browser",
  target: "es2023",
  dts: false,
  minify: true,
  // The usual build needs Node's Buffer.
  alias: { "csv-parse/sync": "csv-parse/browser/esm/sync" },
  copy: ["static/*"],
  plugins: [license({ thirdParty: { output: "dist/page/THIRD-PARTY-NOTICES.txt" } })],
});
