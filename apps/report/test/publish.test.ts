import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { writeAtomically } from "@matinee/core/node";
import { expect, test, vi } from "vitest";
import { writeFinding, writeReport } from "../src/index.ts";
import { model, study } from "./fixture.ts";
import { emptyFolder } from "./folder.ts";

vi.mock("@matinee/core/node", { spy: true });

const brief = (rmse: number) =>
  study({ models: [model("mean", rmse)] }, { ratingYears: undefined, genres: undefined, ages: undefined });

async function publish(folder: string, results = brief(1)) {
  await writeFinding(folder, "results", results);
  await writeReport(folder);
  return linkedFigures(folder);
}

/** Also checks that each is there, and is a PNG. */
async function linkedFigures(folder: string) {
  const report = await readFile(join(folder, "REPORT.md"), "utf8");
  const links = [...report.matchAll(/^!\[.+\]\((.+)\)$/gm)].map(([, link]) => link);
  for (const link of links) expect((await readFile(join(folder, link))).toString("latin1", 1, 4)).toBe("PNG");
  return links;
}

test("a full study has the capstone's twelve figures and a chart of the scores", async () => {
  expect(new Set(await publish(await emptyFolder(), study())).size).toBe(13);
});

test("two runs at once leave one whole report and nothing else", async () => {
  const folder = await emptyFolder();
  await publish(folder);
  await Promise.all([2, 3].map((rmse) => writeFinding(folder, "results", brief(rmse)).then(() => writeReport(folder))));
  const [figure] = await linkedFigures(folder);
  expect((await readdir(folder)).sort()).toEqual([
    "REPORT.html",
    "REPORT.md",
    dirname(figure),
    "my-words.md",
    "results.json",
  ]);
});

test("a full disk leaves the last report as it was", async () => {
  const folder = await emptyFolder();
  const figures = await publish(folder);
  await writeFinding(folder, "results", brief(2));
  vi.mocked(writeAtomically).mockRejectedValueOnce(Object.assign(new Error("ENOSPC"), { syscall: "write" }));
  await expect(writeReport(folder)).rejects.toMatchObject({ code: "WRITE_FAILED" });
  expect(await linkedFigures(folder)).toEqual(figures);
  expect(await readdir(folder)).toHaveLength(5);
});

test("someone's own REPORT.md is refused", async () => {
  const folder = await emptyFolder();
  await writeFile(join(folder, "REPORT.md"), "# Mine");
  await expect(publish(folder)).rejects.toThrow("not written by Matinee");
  expect(await readFile(join(folder, "REPORT.md"), "utf8")).toBe("# Mine");
});

test("someone's own file among old figures is kept", async () => {
  const folder = await emptyFolder();
  const old = join(folder, dirname((await publish(folder))[0]));
  await writeFile(join(old, "mine.png"), "");
  await publish(folder, brief(2));
  expect((await readdir(old)).filter((file) => file.endsWith(".png"))).toEqual(["mine.png"]);
});

test("a deleted figure is drawn again", async () => {
  const folder = await emptyFolder();
  const figures = await publish(folder);
  await rm(join(folder, figures[0]));
  expect(await publish(folder)).toEqual(figures);
});

test.each([
  ["essay.md", (link) => `![Mine](./${link})`],
  ["slides.html", (link) => `<img src="${link}">`],
])("figures stay for as long as %s links to them", async (name, linking) => {
  const folder = await emptyFolder();
  const [figure] = await publish(folder);
  await writeFile(join(folder, name), linking(figure));
  await publish(folder, brief(2));
  expect(await readdir(join(folder, dirname(figure)))).toContain("rmse.png");
  await rm(join(folder, name));
  await writeReport(folder);
  expect(await readdir(folder)).not.toContain(dirname(figure));
});
