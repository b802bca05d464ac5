import { load } from "@matinee/models";
import { writeSite } from "@matinee/site";
import type { OutputFlags } from "../flags/common.ts";
import { Console } from "../output/console.ts";
import { describePublic } from "../output/public.ts";

interface SiteFlags extends OutputFlags {
  readonly out: string;
  readonly title: string;
  readonly minUsers?: number;
}

export function site(modelFile: string, flags: SiteFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const model = await load(modelFile);
    const written = await writeSite(model, flags.out, flags);
    io.result(written, () => describePublic(written.index, model, written));
  });
}
