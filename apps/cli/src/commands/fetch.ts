import { fetchEdition } from "@matinee/ingest";
import { dataDirectory } from "../data.ts";
import type { OutputFlags } from "../flags/common.ts";
import { Console } from "../output/console.ts";
import { plain } from "../output/text.ts";

export function fetchData(name: string, flags: OutputFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const path = await fetchEdition(name, { directory: dataDirectory(), ...io.download });
    io.result({ name, path }, () => plain(path));
  });
}
