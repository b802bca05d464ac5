// The tarball of models, through each bundler and in each runtime, against what it gives in plain Node.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, host, launch, NO_CHROMIUM } from "../browser.ts";
import { pnpm, projectWith, ROOT, readJson, run, SCRATCH } from "./project.ts";

const TOOLS = { vite: "7.3.8", esbuild: "0.28.2", workerd: "1.20261217.1" };
const MOST_GZIPPED_BYTES = 100_000;

let [folder, inNode] = [];
const tool = (name, ...args) => run(folder, join(folder, "node_modules/.bin", name), ...args);

beforeAll(async () => {
  await pnpm(ROOT, "--filter=@matinee/models", "pack", "--pack-destination", SCRATCH);
  const tarball = join(SCRATCH, `matinee-models-${readJson(ROOT, "package.json").version}.tgz`);
  folder = await projectWith("npm", tarball, { devDependencies: TOOLS });
  cpSync(new URL("runtimes", import.meta.url), folder, { recursive: true });
  inNode = await run(folder, process.execPath, "node.js");
  expect(JSON.parse(inNode)[1]).toHaveLength(5);
});

test("in Chromium through Vite, on a page and in a Web Worker", async (context) => {
  context.skip(!CHROMIUM, NO_CHROMIUM);
  await tool("vite", "build");
  const [server, browser] = await Promise.all([host(join(folder, "dist")), launch()]);
  onTestFinished(() => Promise.all([server.close(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(server.url);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  expect(await page.evaluate(() => globalThis.answers)).toEqual([inNode, inNode]);
});

test("serving adds at most 100 kB to a page, gzipped", async () => {
  writeFileSync(join(folder, "serving.js"), 'import { serve } from "./answers.js"; globalThis.serve = serve;');
  writeFileSync(
    join(folder, "serving.config.js"),
    'export default { build: { outDir: "serving", rollupOptions: { input: "serving.js" } } };',
  );
  await tool("vite", "build", "--config", "serving.config.js");
  const assets = readdirSync(join(folder, "serving/assets")).map((name) =>
    readFileSync(join(folder, "serving/assets", name)),
  );
  const bytes = gzipSync(Buffer.concat(assets)).length;
  console.log(`Serving takes ${bytes} bytes, gzipped.`);
  expect(bytes).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

test.each([
  ["cjs", "cjs"],
  ["esm", "mjs"],
])("in one %s file for Node, from esbuild", async (format, extension) => {
  // Outside the project, where it can find no package.
  const bundle = join(SCRATCH, `bundle.${extension}`);
  await tool("esbuild", "node.js", "--bundle", "--platform=node", `--format=${format}`, `--outfile=${bundle}`);
  onTestFinished(() => rmSync(bundle));
  expect(await run(SCRATCH, process.execPath, bundle)).toBe(inNode);
});

test("in workerd", async () => {
  // As wrangler bundles it.
  const flags = "--bundle --format=esm --conditions=workerd,worker,browser --loader:.wasm=copy --asset-names=kernels";
  await tool("esbuild", "edge.js", ...flags.split(" "), "--outdir=edge");
  const program = createRequire(join(folder, "edge.js"))("workerd").default;
  const workerd = spawn(program, ["serve", "edge.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  onTestFinished(() => workerd.kill());
  const [line] = await once(createInterface(workerd.stdio[3]), "line");
  const script =
    'import { fitAll } from "./fitted.js"; for (const bytes of await fitAll()) console.log(Buffer.from(bytes).toString("base64"));';
  writeFileSync(join(folder, "files.js"), script);
  const answers = [];
  for (const file of (await run(folder, process.execPath, "files.js")).trim().split("\n")) {
    const response = await fetch(`http://127.0.0.1:${JSON.parse(line).port}`, {
      method: "POST",
      body: Buffer.from(file, "base64"),
    });
    answers.push(await response.text());
  }
  expect(answers).toEqual(JSON.parse(inNode)[1]);
});
