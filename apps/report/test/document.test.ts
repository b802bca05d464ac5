import { describe, expect, test } from "vitest";
import { compose, figuresOf, toMarkdown } from "../src/document.ts";
import { model, study, swept } from "./fixture.ts";

const report = (results) => toMarkdown(compose({ results }), "figures");
const tenMillion = { ...study().data, ratings: 10_000_054, users: 69_878, items: 10_677 };

describe("the lead", () => {
  test("names the best model and its gain over the mean", () => {
    expect(report(study())).toContain("is `reg-movie-user`, with a validation RMSE of 0.80000.** That is 20.0% below");
  });

  test("calls a tie a tie", () => {
    const text = report(study({ models: [model("mean", 0), model("median", 0)] }));
    expect(text).toContain("0.00000, shared by `mean` and `median`.** No model improves");
    expect(text).toContain("leaves the RMSE unchanged");
  });

  test("stands without a capstone model or an inner split", () => {
    const models = [model("mf:factors=8", 0.7, { model: "mf", options: { factors: 8 } })];
    const text = report(study({ models, rows: { train: 90, validation: 10 } }));
    expect(text).toContain("| `mf:factors=8` | factors = 8 |");
    expect(text).not.toMatch(/λ|inner|undefined|NaN/i);
  });
});

describe("the verdict", () => {
  test("is given on MovieLens 10M alone", () => {
    expect(report(study())).not.toMatch(/0\.8649|GroupLens/);
    expect(report(study({ data: tenMillion }))).toMatch(/pass mark is met.*by 0\.06490[\s\S]*GroupLens/);
  });

  test("needs a score strictly below the mark", () => {
    expect(report(study({ data: tenMillion, models: [model("mf", 0.8649)] }))).toContain("pass mark is not met");
  });

  test("is qualified on another split", () => {
    expect(report(study({ data: tenMillion, split: { ...study().split, seed: 2 } }))).toContain("indicative only");
  });
});

test.each([
  [[0.93, 0.91, 0.92], "is 1, with an inner test RMSE of 0.91000, which is 0.02000 lower than at 0"],
  [[0.93, 0.92, 0.91], "edge of the search"],
  [[0.91, 0.92, 0.93], "None of the penalties tried helps"],
  [[0.9, 0.9, 0.9], "every λ from 0 to 2 gives"],
])("a sweep of %j is described as it is", (sweep, claim) => {
  expect(report(study({ models: [swept(0.9, sweep)] }))).toContain(claim);
});

test("regularisation that hurts is said to hurt", () => {
  const models = [model("movie-user", 0.9), swept(0.95, [0.93, 0.91, 0.92])];
  expect(report(study({ models }))).toContain("user effects raises the RMSE by 0.05000");
});

test("the exploration's claims follow the numbers", () => {
  const text = report(study());
  expect(text).toContain("the least common are 3 and 5 (20 ratings each)");
  expect(text).toContain("The busiest year is 2003, with 60 ratings (66.7%)");
  expect(text).toContain("The best rated is Horror");
  expect(text).toContain("rises by 0.2 points a decade");
  expect(text).toContain("the item effects vary most (2) and the age effects least (0.1)");
});

test("items are movies where the files said so", () => {
  expect(report(study({ data: { ...study().data, movies: true } }))).toContain("# Predicting movie ratings");
});

test("bare ratings are of items, and each missing section says why", () => {
  const results = study({}, { ratingYears: undefined, genres: undefined, ages: undefined });
  const text = report(results);
  for (const part of ["timestamps", "genres", "release years"])
    expect(text).toContain(`because the data has no ${part}`);
  expect(text).not.toMatch(/movie(?!lens|-user)/i);
  expect(figuresOf(compose({ results })).map(({ file }) => file)).not.toContain("age-effects.png");
});

test("users' text stays text wherever it appears", () => {
  const odd = "a|b <img src=x> [x](y) $z$ `c` \u001b[31m\n# h";
  const group = { count: 90, mean: 4 };
  const text = report(
    study(
      { data: { ...study().data, name: odd }, models: [model(odd, 1, { options: { [odd]: odd } })] },
      {
        firstRows: [{ user: odd, item: odd, rating: 4, title: odd, genres: [odd] }],
        mostRated: [{ title: odd, ...group }],
        genres: { combinations: 1, unlisted: 0, byGenre: [{ genre: odd, ...group }] },
      },
    ),
  );
  expect(text).toContain(String.raw`a\|b \<img src=x\> \[x\](y) \$z\$`);
  for (const live of ["a|b", " <img", "[x]", "$z$", "`c`", "\u001b", "\n# h"]) expect(text).not.toContain(live);
});

test.each([
  [-0.02, -0.001, "The gain is real"],
  [-0.02, 0.001, "The difference could be chance"],
  [0.001, 0.02, "The loss is real"],
])("the age effect with an interval of %f to %f", (low, high, verdict) => {
  const forwards = { from: "movie-user", to: "movie-user-age", change: (low + high) / 2, low, high };
  const backwards = { from: forwards.to, to: forwards.from, change: -forwards.change, low: -high, high: -low };
  for (const difference of [forwards, backwards]) {
    expect(report(study({ differences: [difference] }))).toMatch(new RegExp(`Adding the age effect.*${verdict}`));
  }
});

describe("the headline claims no more than the interval bears out", () => {
  const lead = (rmse, bounds) => {
    const differences = bounds
      ? [{ from: "mf", to: "bayes", change: rmse - 0.9, low: bounds[0], high: bounds[1] }]
      : [];
    return report(study({ models: [model("mf", 0.9), model("bayes", rmse)], differences }));
  };

  test.each([
    [0.88, [-0.03, -0.01], /\*\*The better of 2 models is `bayes`.*gain is real/s],
    [0.88, [-0.05, 0.01], /\*\*The lowest validation RMSE is a tie between `bayes` \(0.88000\) and `mf`/],
    [0.88, [-0.04, -0.00001], /\*\*In validation RMSE, `bayes` \(0.88000\) has a marginal lead.*gain is marginal/s],
    [0.8999, [-0.00012, -0.00008], /has a marginal lead.*under 0.05% of the score/s],
    [0.8999, undefined, /is a tie/],
  ])("%f against 0.9, with %j", (rmse, bounds, claim) => {
    expect(lead(rmse, bounds)).toMatch(claim);
  });

  test.each([[undefined], [[-0.2, -0.2]]])("an interval of %j gives no verdict", (bounds) => {
    expect(lead(0.7, bounds)).toContain("Too few users");
    expect(lead(0.7, bounds)).not.toMatch(/is real|better of/);
  });
});

test("a band needs enough users, however many ratings it has", () => {
  const user = [40, 15, 3].map((members, at) => ({
    from: 8 << at,
    to: (16 << at) - 1,
    count: 500,
    members,
    rmse: 0.7,
  }));
  const text = report(study({ models: [model("mf", 0.7, { byPopularity: { user, item: [] } })] }));
  expect(text).toContain("for those with 16 to 31.");
  expect(text).not.toContain("32 to 63");
});

test("an effect's name stays words, in the text and in its chart's file name", () => {
  const { effects } = study().models.find((one) => one.effects);
  const models = [model("mine", 0.8, { effects: [{ ...effects[0], effect: "../<b>week_day</b>" }] })];
  expect(report(study({ models }))).toMatch(/one value per b week day b,[\s\S]*\(figures\/b-week-day-b-effects\.png\)/);
});
