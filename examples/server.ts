// Answers GET /recommendations?user=ID&count=N on loopback, at the port in PORT.

import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { readRatings } from "@matinee/ingest";
import { fit } from "@matinee/models";

const HOST = "127.0.0.1";
const MAX_COUNT = 100;

const { data } = await readRatings(process.argv[2]);
const model = await fit(data, { effort: "fast" });

function answer({ method, url = "" }: IncomingMessage): [status: number, body: object] {
  const target = URL.parse(url, `http://${HOST}`);
  if (method !== "GET" || target?.pathname !== "/recommendations") {
    return [404, { error: "Try GET /recommendations?user=ID&count=N." }];
  }
  const user = target.searchParams.get("user");
  const count = Number(target.searchParams.get("count") ?? 10);
  if (!user) return [400, { error: "user is required." }];
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT) {
    return [400, { error: `count must be a whole number from 1 to ${MAX_COUNT}.` }];
  }
  if (!model.hasUser(user)) return [404, { error: `There is no user "${user}".` }];
  return [200, model.recommend(user, { count })];
}

const server = createServer((request, response) => {
  const [status, body] = answer(request);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(process.env.PORT ?? 3000), HOST, () => {
  console.log(`Listening on http://${HOST}:${(server.address() as AddressInfo).port}`);
});
