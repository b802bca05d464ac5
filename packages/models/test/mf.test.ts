import { expect, test } from "vitest";
import { fit } from "../src/index.ts";
import { generated, normalSource, rmseOf } from "./data.ts";

const { train, test: unseen, truth } = generated();

test.each([3, 13, 32])("recovers generated ratings with %i factors", async (factors) => {
  const model = await fit(train, { model: "mf", factors, epochs: 100, penalty: 0.3 });
  // The ratings' standard deviation is 1.06, of which 0.3 is noise.
  expect(rmseOf(unseen, ({ user, item }) => model.predict(user, item) - truth(user, item))).toBeLessThan(0.2);
});

test("divergence is an error that names the epoch and the remedy", async () => {
  const failure = fit(train, { model: "mf", rate: 50 });
  await expect(failure).rejects.toMatchObject({
    code: "DIVERGED",
    message: expect.stringMatching(/epoch 1\. .*rate=/),
  });
});

test("a job too large for memory is refused with its estimate", async () => {
  const wide = Array.from({ length: 400_000 }, (_, at) => ({ user: at, item: at, rating: at % 5 }));
  const failure = fit(wide, { model: "mf", factors: 1024 });
  await expect(failure).rejects.toMatchObject({ code: "TOO_LARGE", message: expect.stringMatching(/about \d\.\d GB/) });
});

test("a rating's effect in an explanation is how far it moves a folded-in prediction", async () => {
  const model = await fit(train, { model: "mf", penalty: 1 });
  const ratings = train.filter(({ user }) => user === 0).map(({ item, rating }) => ({ item, rating }));
  const target = unseen.find(({ user }) => user === 0).item;
  const [{ item, effect, rating }] = model.explain({ ratings }, target).influences;
  const { mean, movie, user } = model.explain({ ratings }, item).parts;
  const nudged = ratings.map((own) => (`${own.item}` === item ? { ...own, rating: own.rating + 1 } : own));
  const moved = model.predict({ ratings: nudged }, target) - model.predict({ ratings }, target);
  expect(effect / (rating - mean - movie - user)).toBeCloseTo(moved, 3);
});

test("the defaults hold on long-tailed counts, and do not chase pure noise", async () => {
  const { normal } = normalSource("tails");
  const plays = generated({ shape: (value) => Math.ceil(Math.exp(2 * (value - 3 + 0.5 * normal()))) });
  const noise = generated({ density: 0.2, shape: normal });
  for (const { train, test: rest } of [plays, noise]) {
    const [ours, capstone] = await Promise.all(["mf", "reg-movie-user"].map((model) => fit(train, { model })));
    const error = (model) => rmseOf(rest, ({ user, item, rating }) => model.predict(user, item) - rating);
    expect(error(ours)).toBeLessThan(1.001 * error(capstone));
  }
});

test("learns two tastes from a few hundred ratings", async () => {
  const { uniform } = normalSource("tastes");
  const all = Array.from({ length: 24 * 26 }, (_, at) => ({ user: at % 24, item: Math.floor(at / 24) })).map((row) => ({
    ...row,
    rating: row.user < 12 === row.item < 13 ? 9 : 2,
    known: uniform() < 0.55,
  }));
  const model = await fit(
    all.filter(({ known }) => known),
    { model: "mf" },
  );
  // Biases alone are out by 3.5.
  const rest = all.filter(({ known }) => !known);
  expect(rmseOf(rest, ({ user, item, rating }) => model.predict(user, item) - rating)).toBeLessThan(0.5);
});
