import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import {
  collect,
  integer,
  number,
  queueOption,
  refuseRepeats,
  seedOption,
  threadsOption,
  withOutputFlags,
} from "./flags/common.ts";
import { columnsOption, missingOption, weightsOption, withData } from "./flags/data.ts";
import { withServer } from "./flags/server.ts";
import { minUsersOption, timeOption, withList, withModelFile, withUser } from "./flags/serving.ts";
import { seedsOption, withFolds, withScoring, withSplit } from "./flags/study.ts";
import { pasteable } from "./output/pasteable.ts";
import { print } from "./output/print.ts";

const EXAMPLES = `
Examples:
  matinee train --report                   the study and its report, on the bundled sample
  matinee train ml-10m --model capstone    the HarvardX capstone, to the last digit
  matinee inspect my-ratings.csv           how a file of your own is read
  matinee fit --out films.matinee
  matinee recommend films.matinee --ratings my-letterboxd-ratings.csv`;

function examples(): string {
  return pasteable() === "matinee" ? EXAMPLES : `${EXAMPLES}\n\nHere, "matinee" stands for: ${pasteable()}`;
}

/** Declares every command. Each loads its code only when run, so that help is instant. */
export function createProgram(): Command {
  const program = new Command("matinee")
    .description("Predict ratings and recommend items.")
    .version(manifest.version)
    .addHelpText("after", examples)
    .configureOutput({ writeOut: print })
    .exitOverride();
  const command = (name: string, description: string): Command => program.command(name).description(description);

  withScoring(withSplit(withData(command("train", "split the data, fit and score models, and write results.json"))))
    .option(
      "--model <spec>",
      "name, name:key=value,... or ./module.js; repeat for more (default: capstone, mf and bayes; on events, popular, ials and auto, with trending and again where they apply)",
      collect,
    )
    .addOption(seedsOption())
    .option("--report", "write the report too")
    .addOption(queueOption())
    .action(async (data, flags) => (await import("./commands/train.ts")).train(data, flags));

  command("report", "turn what train, cv and tune wrote into REPORT.md and REPORT.html")
    .argument("[dir]", "the folder that they wrote to", "results")
    .action(async (directory, flags) => (await import("./commands/report.ts")).report(directory, flags));

  withData(command("inspect", "show what a data set holds and how it was read")).action(async (data, flags) =>
    (await import("./commands/inspect.ts")).inspect(data, flags),
  );

  command("fetch", "download a MovieLens edition into MATINEE_DATA")
    .argument("<name>", "ml-100k, ml-1m, ml-10m, ml-20m, ml-25m, ml-32m or ml-latest-small")
    .action(async (name, flags) => (await import("./commands/fetch.ts")).fetchData(name, flags));

  command("models", "list the models and their options").action(async (flags) =>
    (await import("./commands/models.ts")).models(flags),
  );

  withScoring(
    withFolds(
      withData(command("cv", "cross-validate models, resuming if interrupted, and write cv.json")),
      "how many folds (default: 5)",
    ),
  )
    .requiredOption("--model <spec>", "name, name:key=value,... or ./module.js; repeat for more", collect)
    .addOption(seedsOption())
    .addOption(queueOption())
    .action(async (data, flags) => (await import("./commands/cv.ts")).cv(data, flags));

  withScoring(
    withSplit(
      withData(
        command("tune", "search a model's options on inner splits, resuming if interrupted, and write tune.json"),
      ),
    ),
  )
    .requiredOption("--model <spec>", "a name or ./module.js; options that the spec gives stay fixed")
    .option("--range <key=low..high>", "search this in place of the model's own ranges; repeat for more", collect)
    .option("--trials <n>", "how many settings to try", integer, 30)
    .addOption(queueOption())
    .action(async (data, flags) => (await import("./commands/tune.ts")).tune(data, flags));

  withFolds(
    withSplit(withData(command("split", "write a split as CSV, for other tools and for score"))),
    "write this many folds, each in its own folder",
  )
    .addOption(seedOption())
    .requiredOption("--out <dir>", "where to write train.csv, validation.csv and split.json")
    .action(async (data, flags) => (await import("./commands/split.ts")).split(data, flags));

  withScoring(command("score", "score other tools' predictions or lists on a split, and write results.json"))
    .argument("<dir>", "the folder that split wrote")
    .option("--predictions <file>", "a table of user, item and prediction; repeat for more", collect)
    .option("--lists <file>", "a table of user, item and rank or score; repeat for more", collect)
    .option("--model <spec>", "a model to fit and score beside them; repeat for more", collect)
    .option("--report", "write the report too")
    .addOption(threadsOption())
    .action(async (directory, flags) => (await import("./commands/score.ts")).score(directory, flags));

  withData(command("fit", "train one model on every row, and save it"))
    .option("--model <spec>", "name or name:key=value,...", "auto")
    .requiredOption("--out <file>", "where to save it; the file holds what each user has rated")
    .addOption(seedOption())
    .addOption(queueOption("grow a forest's trees on the workers of this Valkey or Redis server"))
    .action(async (data, flags) => (await import("./commands/fit.ts")).fit(data, flags));

  withModelFile(command("update", "add events and items to a saved model, or forget users, with no refit"))
    .argument("[data]", "a file of new ratings or events, or - for standard input")
    .option("--items <file>", "a catalogue of new or changed items")
    .option("--forget <id>", "a user to remove, after adding; repeat for more", collect)
    .addOption(columnsOption())
    .addOption(missingOption())
    .addOption(weightsOption())
    .action(async (model, data, flags) => (await import("./commands/update.ts")).update(model, data, flags));

  withModelFile(command("export", "write a model that is safe to publish, or its vectors for a database"))
    .option("--public", "a model that serves strangers, and holds no user")
    .addOption(
      new Option("--vectors", "users.csv and items.csv for pgvector, whose inner products are the scores").conflicts([
        "public",
        "minUsers",
      ]),
    )
    .addOption(minUsersOption())
    .requiredOption("--out <path>", "the file to write, or for --vectors the folder")
    .action(async (model, flags) => (await import("./commands/export.ts")).exportModel(model, flags));

  withModelFile(
    command("site", "write a static site that recommends in the visitor's browser, from the model's public form"),
  )
    .requiredOption("--out <dir>", "the folder to write to")
    .option("--title <text>", "the site's name", "Matinee")
    .addOption(minUsersOption())
    .action(async (model, flags) => (await import("./commands/site.ts")).site(model, flags));

  withModelFile(command("predict", "predict a rating for each pair in a file, as CSV"))
    .argument("<pairs>", "a file of user, item and, optionally, time")
    .addOption(columnsOption())
    .option("--level <probability>", "of the interval, where the model has one", number, 0.9)
    .action(async (model, pairs, flags) => (await import("./commands/predict.ts")).predict(model, pairs, flags));

  withList(withUser(withModelFile(command("recommend", "list the best items for someone"))))
    .addOption(
      new Option("--seen <rule>", "what to do with items that they have met")
        .choices(["exclude", "allow", "only"])
        .default("exclude"),
    )
    .addOption(timeOption())
    .addOption(new Option("--all", "a list for every user, as CSV").conflicts(["user", "ratings"]))
    .action(async (model, flags) => (await import("./commands/recommend.ts")).recommend(model, flags));

  withList(withModelFile(command("similar", "list the items most like one, or like a basket of several")))
    .argument("<items...>", "ids or titles")
    .action(async (model, items, flags) => (await import("./commands/similar.ts")).similar(model, items, flags));

  withUser(withModelFile(command("explain", "show what lies behind a recommendation or a prediction")))
    .requiredOption("--item <item>", "an id or a title")
    .addOption(timeOption())
    .action(async (model, flags) => (await import("./commands/explain.ts")).explain(model, flags));

  withServer(withModelFile(command("serve", "answer over HTTP, and learn from events as they arrive"))).action(
    async (model, flags) => (await import("./commands/serve.ts")).serve(model, flags),
  );

  command("worker", "run the trials and grow the trees that other commands send with --queue")
    .addOption(queueOption("a Valkey or Redis server: redis://host:port, or rediss:// for TLS").makeOptionMandatory())
    .addOption(threadsOption())
    .action(async (flags) => (await import("./commands/worker.ts")).worker(flags));

  program.commands.map(withOutputFlags).forEach(refuseRepeats);
  return program;
}
