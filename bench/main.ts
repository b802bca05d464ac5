// Prints the tables of docs/benchmarks.md. Usage: npm run bench [-- SUITE...]
// `lists` runs every `lists:PART`.

import { availableParallelism, cpus } from "node:os";
import { bayes, tenFolds } from "./suites/bayes.ts";
import { capstone } from "./suites/capstone.ts";
import { choices } from "./suites/choices.ts";
import { features } from "./suites/features.ts";
import { listFeatures } from "./suites/list-features.ts";
import { accuracy } from "./suites/lists/accuracy.ts";
import { growth } from "./suites/lists/growth.ts";
import { againstImplicit, allUsers } from "./suites/lists/implicit.ts";
import { latency } from "./suites/lists/latency.ts";
import { shortHistories } from "./suites/lists/short-histories.ts";
import { mf } from "./suites/mf.ts";
import { large, surprise } from "./suites/others.ts";
import { queueCosts, queueFolds } from "./suites/queue.ts";
import { ids, longTails, scale } from "./suites/scale.ts";
import { serveLoad } from "./suites/serve/load.ts";
import { serveSoak } from "./suites/serve/soak.ts";
import { serving } from "./suites/serving.ts";
import { pageSpeed } from "./suites/site/page.ts";
import { publicLoss } from "./suites/site/public.ts";
import { drift, newItems, updateCost } from "./suites/updates.ts";

const SUITES: Record<string, () => Promise<string>> = {
  capstone,
  mf,
  bayes: () => bayes(["bayes:effort=fast", "bayes"]),
  records: () => bayes(["bayes:effort=best"], ["blend:models=bayes(effort=best)+knn-item+mf"]),
  "ten-folds": tenFolds,
  surprise,
  large,
  choices,
  serving,
  "features:ratings": features,
  "features:lists": listFeatures,
  scale,
  ids,
  "long-tails": longTails,
  "lists:accuracy": accuracy,
  "lists:implicit": againstImplicit,
  "lists:all-users": allUsers,
  "lists:short-histories": shortHistories,
  "lists:latency": latency,
  "lists:growth": growth,
  "updates:new-items": newItems,
  "updates:drift": drift,
  "updates:cost": updateCost,
  "serve:load": serveLoad,
  "serve:soak": serveSoak,
  "queue:folds": queueFolds,
  "queue:costs": queueCosts,
  "site:public": publicLoss,
  "site:page": pageSpeed,
};

const asked = process.argv.slice(2).flatMap((name) => {
  const parts = Object.keys(SUITES).filter((suite) => suite.startsWith(`${name}:`));
  return parts.length > 0 ? parts : name;
});
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(", ")}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : Object.keys(SUITES))
  console.log(`\n## ${name}\n\n${await SUITES[name]()}`);
