import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
const RULES = /noRestrictedImports|noImportCycles|useNodejsImportProtocol/;

/** For a folder, imports that it may have, and imports that it may not. */
const FOLDERS = {
  "packages/core/src": [
    ["./rows/x.ts", "#event-loop"],
    ["node:fs/promises", "fs", "./node/x.ts", "@matinee/split"],
  ],
  "packages/core/src/node": [["node:fs", "../x.ts"], ["@matinee/split"]],
  "packages/split/src": [["@matinee/core"], ["@matinee/core/node", "node:os", "@matinee/eval", "../../core/src/x.ts"]],
  "packages/viz/src": [["node:fs", "@matinee/core"], ["@matinee/eval"]],
  "packages/models/src": [
    ["./api/x.ts", "#platform"],
    ["./node/x.ts", "node:fs", "@matinee/eval"],
  ],
  "packages/models/src/runtime": [
    ["#platform", "@matinee/core"],
    ["../maths/x.ts", "node:os", "@matinee/core/node"],
  ],
  "packages/models/src/maths": [["../runtime/x.ts"], ["../data/x.ts", "../signals/x.ts"]],
  "packages/models/src/data": [
    ["../maths/x.ts", "@matinee/split"],
    ["../signals/x.ts", "../algorithms/x.ts", "@matinee/ingest"],
  ],
  "packages/models/src/signals": [
    ["./x.ts", "../data/x.ts"],
    ["../algorithms/x.ts", "../lists/x.ts", "node:os"],
  ],
  "packages/models/src/algorithms": [
    ["./x.ts", "../data/x.ts", "../signals/x.ts"],
    ["./mf/x.ts", "../lists/x.ts"],
  ],
  "packages/models/src/algorithms/mf": [
    ["./x.ts", "../x.ts", "../../data/x.ts", "../../signals/x.ts"],
    ["../knn/x.ts", "../../algorithms/knn/x.ts", "../../lists/x.ts", "../../format/x.ts"],
  ],
  "packages/models/src/lists": [["../algorithms/x.ts"], ["../format/x.ts"]],
  "packages/models/src/live": [["../algorithms/x.ts"], ["../format/x.ts"]],
  "packages/models/src/format": [["../lists/x.ts", "../algorithms/mf/x.ts"], ["../api/x.ts"]],
  "packages/models/src/api/matching": [
    ["../x.ts", "../../format/x.ts"],
    ["../../node/x.ts", "@matinee/core/node"],
  ],
  "packages/models/src/node": [["../api/x.ts", "node:fs", "@matinee/core/node"], ["@matinee/ingest"]],
  "packages/ingest/src": [["./text/x.ts", "@matinee/core/node"], ["@matinee/split"]],
  "packages/ingest/src/schema": [["../faults.ts"], ["../text/x.ts"]],
  "packages/ingest/src/sources": [["../parquet/parquet.ts"], ["../text/x.ts", "../parquet/x.ts"]],
  "packages/ingest/src/text": [["../sources/x.ts", "../schema/x.ts"], ["../parquet/x.ts"]],
  "packages/ingest/src/parquet": [["../text/x.ts"], ["../catalogue/x.ts"]],
  "packages/ingest/src/catalogue": [["../sources/x.ts"], ["../personal/x.ts"]],
  "packages/eval/src/results": [["../explore/x.ts"], ["../metrics/x.ts"]],
  "packages/eval/src/explore": [["../results/x.ts"], ["../trials/x.ts"]],
  "packages/eval/src/metrics": [["../results/x.ts"], ["../trials/x.ts"]],
  "packages/eval/src/trials": [["../metrics/x.ts", "@matinee/split"], ["@matinee/models"]],
  "apps/report/src": [["@matinee/eval", "@matinee/viz"], ["@matinee/models"]],
  "apps/server/src": [
    ["@matinee/models", "@matinee/core"],
    ["@matinee/ingest", "../../cli/src/x.ts"],
  ],
  "apps/site/src": [["@matinee/models", "@matinee/ingest/portable"], ["@matinee/ingest"]],
  "packages/queue/src": [["@matinee/models", "@matinee/eval"], ["@matinee/ingest"]],
  "apps/cli/src": [["@matinee/models", "@matinee/report"], ["../../report/src/x.ts"]],
};

/** Lints the files under the project's configuration, and returns those that break a rule about imports. */
function offenders(files) {
  const root = mkdtempSync(join(tmpdir(), "matinee-imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  copyFileSync(new URL("../biome.json", import.meta.url), join(root, "biome.json"));
  for (const [path, text] of [[".gitignore", "dist"], ...files]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const argv = [BIOME, "lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, argv, { cwd: root, encoding: "utf8" });
  const errors = stdout.split("\n").filter((line) => line.startsWith("::error") && RULES.test(line));
  return files.filter(([path]) => errors.some((line) => line.includes(path)));
}

test.each([['import { x } from "MODULE";'], ['export type { X } from "MODULE";'], ['await import("MODULE");']])(
  "lint fails on just the imports that run the wrong way: %s",
  (statement) => {
    const filesOf = (side) =>
      Object.entries(FOLDERS).flatMap(([folder, modules]) =>
        modules[side].map((module, at) => [`${folder}/case-${side}-${at}.ts`, statement.replace("MODULE", module)]),
      );
    expect(offenders([...filesOf(0), ...filesOf(1)])).toEqual(filesOf(1));
  },
);

test.each(["import", "import type"])("lint fails on a circle closed by %s", (keyword) => {
  const circle = [
    ["apps/cli/src/a.ts", 'import { B } from "./b.ts"; export class A extends B {}'],
    ["apps/cli/src/b.ts", `${keyword} { A } from "./a.ts"; export class B { a?: A }`],
  ];
  expect(offenders([...circle, ["apps/cli/src/c.ts", 'export { A } from "./a.ts";']])).toEqual(circle);
});
