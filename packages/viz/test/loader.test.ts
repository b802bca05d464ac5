import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("the built package draws under tsx", () => {
  const program = `import { bars } from "${new URL("../dist/index.js", import.meta.url)}";
    const data = { labels: ["a"], series: [{ values: [1] }] };
    process.stdout.write(await bars(data, { title: "T", xLabel: "x", yLabel: "y" }));`;
  const png = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", program]);
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
});
