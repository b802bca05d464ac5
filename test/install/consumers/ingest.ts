import { type Dataset, readRatings } from "@matinee/ingest";

const data: Dataset = (await readRatings("../ratings.csv", { threads: 2 })).data;
console.log(data.userIds.length, data.itemIds.length, data.ratings?.length);
