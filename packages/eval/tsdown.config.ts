import fs from "node:fs";
import module from "node:module";
import path from "node:path";
import url from "node:url";
import { bundle } from "../../tsdown.base.ts";

const typescript = module.createRequire(import.meta.url).resolve("typescript/package.json");
const { default: locateCompiler } = await import(new URL("lib/getExePath.js", url.pathToFileURL(typescript)).href);

// The result types are inferred from their schema, and only the compiler can write inferred types out.
export default bundle({
  entry: ["src/index.ts"],
  dts: { tsconfig: "../../tsconfig.json", tsgo: { path: locateCompiler({ fs, module, path, url }) } },
});
