import { readRatings } from "@matinee/ingest";
import { fit } from "@matinee/models";

// As events, the rows say only who met what, and when.
const { data } = await readRatings(process.argv[2], { feedback: "events" });
// The goal is what each user will meet next.
const model = await fit(data, { goal: "next", effort: "fast" });
const [user] = model.userIds;

console.log(`For user ${user}:`);
for (const { item, title } of model.recommend(user, { count: 5 })) {
  const [reason] = model.explain(user, item).influences;
  console.log(reason ? `${title}, because of ${reason.title}` : title);
}

console.log("\nFrom the 1970s:");
for (const { title } of model.recommend(user, { count: 5, years: { from: 1970, to: 1979 } })) console.log(title);

console.log("\nTo go with a basket:");
const basket = ["Star Wars: Episode IV - A New Hope", "Raiders of the Lost Ark"];
for (const { title } of model.similar(basket, { count: 5 })) console.log(title);
