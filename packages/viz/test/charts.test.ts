import { createCanvas, GlobalFonts, loadImage } from "canvas";
import { expect, test } from "vitest";
import { bars, dots, histogram, lines, scatter, treemap } from "../src/index.ts";
import { ACCENT, INK, seriesColour } from "../src/style.ts";

const titles = { title: "Rain", xLabel: "Day", yLabel: "Millimetres" };
const rising = [
  { x: 1, y: 1 },
  { x: 10, y: 2 },
  { x: 100, y: 3 },
];

/** How many pixels have exactly this colour. */
async function area(png: Promise<Uint8Array>, colour: string) {
  const image = await loadImage(Buffer.from(await png));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const read = () => new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const pixels = read();
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [wanted] = read();
  return pixels.filter((pixel) => pixel === wanted).length;
}

test.each([false, true])("bars are as long as their values (horizontal: %s)", async (horizontal) => {
  const series = [
    { name: "May", values: [1, 2] },
    { name: "June", values: [4, 5] },
  ];
  const png = bars({ labels: ["Oslo", "Bergen"], series }, { ...titles, horizontal });
  expect((await area(png, seriesColour(1))) / (await area(png, seriesColour(0)))).toBeCloseTo(3, 0);
});

test("a bin's width follows the axis", async () => {
  const filled = (counts: number[], logX: boolean) =>
    area(histogram({ edges: [1, 10, 100], counts }, { ...titles, logX }), seriesColour(0));
  expect((await filled([0, 5], true)) / (await filled([5, 0], true))).toBeCloseTo(1, 1);
  expect((await filled([5, 0], false)) / (await filled([0, 5], false))).toBeCloseTo(0.1, 1);
});

test("a bin of one shows on a log axis", async () => {
  const png = histogram({ edges: [0, 1, 2], counts: [1, 0] }, { ...titles, logY: true });
  expect(await area(png, seriesColour(0))).toBeGreaterThan(1000);
});

test("marks and fitted lines appear when asked for", async () => {
  expect(await area(lines([{ points: rising }], titles), ACCENT)).toBe(0);
  expect(await area(lines([{ points: rising }], { ...titles, marks: [rising[1]] }), ACCENT)).toBeGreaterThan(50);
  expect(await area(scatter(rising, { ...titles, fit: { intercept: 1, slope: 0.02 } }), ACCENT)).toBeGreaterThan(500);
});

test("text is drawn", async () => {
  const ink = (title: string) => area(scatter(rising, { ...titles, title }), INK);
  expect((await ink("Rain in Bergen")) - (await ink("Rain"))).toBeGreaterThan(300);
});

test("tiles share the area by value", async () => {
  const darkest = (values: number[]) =>
    area(
      treemap(
        values.map((value) => ({ label: "", value })),
        titles,
      ),
      "hsl(207, 54%, 28%)",
    );
  expect((await darkest([3, 1])) / (await darkest([1]))).toBeCloseTo(0.75, 1);
});

test.each([
  ["finite numbers, not NaN", () => scatter([{ x: 1, y: Number.NaN }], titles)],
  ["positive numbers, not 0", () => lines([{ points: [{ x: 0, y: 1 }] }], { ...titles, logX: true })],
  ["need 3 edges, not 2", () => histogram({ edges: [0, 1], counts: [1, 2] }, titles)],
  ["need as many values, not 1", () => bars({ labels: ["a", "b"], series: [{ values: [1] }] }, titles)],
  ["positive numbers, not -1", () => treemap([{ label: "a", value: -1 }], titles)],
])("what can't be drawn is refused: %s", async (message, draw) => {
  await expect(draw()).rejects.toMatchObject({ code: "BAD_DATA", message: expect.stringContaining(message) });
});

test("an interval's line is as long as the interval", async () => {
  const ink = (...intervals) =>
    area(bars({ labels: ["a"], series: [{ values: [10] }] }, { ...titles, horizontal: true, intervals }), INK);
  const [none, short, long] = [await ink(), await ink({ low: 1, high: 5 }), await ink({ low: 1, high: 9 })];
  expect(Math.abs((long - none) / (short - none) - 2)).toBeLessThan(0.15);
});

test("a close-up repeats only its own dots", async () => {
  const draw = (closeUp, mark) =>
    dots(
      [1, 2, 2.01, 3].map((value) => ({ label: "a", value, closeUp: closeUp && Math.round(value) === 2 })),
      { ...titles, reference: { value: mark, label: "" } },
    );
  const ratio = async (mark, colour) =>
    (await area(draw(true, mark), colour)) / (await area(draw(false, mark), colour));
  expect(await ratio(2.5, seriesColour(0))).toBeCloseTo(6 / 4, 1);
});

test.for([
  [/CJK|Hei/, "喜剧", "恐怖"],
  [/Devanagari/, "कम", "घर"],
])("a system font like %s backs up the bundled one", async ([family, ...words], context) => {
  if (!GlobalFonts.families.some((font) => family.test(font.family))) context.skip("the system has no such font");
  // Empty boxes would look the same for both words.
  const [a, b] = await Promise.all(words.map((word) => bars({ labels: [word], series: [{ values: [1] }] }, titles)));
  expect(Buffer.from(a).equals(b)).toBe(false);
});
