import { markdownTable } from "../../table.ts";
import { secondsOr, withServer } from "./server.ts";
import { TRAFFIC_HEADER, traffic } from "./traffic.ts";

export function serveLoad(): Promise<string> {
  const seconds = secondsOr(30);
  return withServer(async (served) => {
    // A warm-up.
    await traffic(served, seconds / 6, 0);
    return markdownTable(TRAFFIC_HEADER, [await traffic(served, seconds, 0), await traffic(served, seconds, 200)]);
  });
}
