import { markdownTable } from "../../table.ts";
import { secondsOr, withServer } from "./server.ts";
import { TRAFFIC_HEADER, traffic } from "./traffic.ts";

export function serveLoad(): Promise<string> {
  const seconds = secondsOr(30);
  return withServer(async (served) => {
    // The compiler takes some seconds to settle on both lists and events.
    await traffic(served, seconds / 2, 200);
    const rows: string[][] = [];
    for (const lists of [undefined, 1000]) {
      for (const events of [0, 200])
        rows.push([lists ? "1,000 a second" : "Flat out", ...(await traffic(served, seconds, events, lists))]);
    }
    return markdownTable(["Asked", ...TRAFFIC_HEADER], rows);
  });
}
