import { MatineeError } from "@matinee/core";
import * as v from "valibot";
import { migrate } from "./migrate.ts";
import { type Findings, RESULTS_VERSION, SCHEMAS } from "./schema.ts";

const newer = v.object({ version: v.pipe(v.number(), v.gtValue(RESULTS_VERSION)) });

/** The parsed JSON of results.json, cv.json or tune.json, of any version so far, as today's. `name` is for messages. */
export function openFinding<Kind extends keyof Findings>(
  kind: Kind,
  json: unknown,
  name = `${kind}.json`,
): NonNullable<Findings[Kind]> {
  if (v.is(newer, json)) {
    const versions = `format ${json.version}; this one reads ${RESULTS_VERSION}`;
    throw new MatineeError("BAD_RESULTS", `${name} is from a newer Matinee (${versions}). Upgrade, or train again.`);
  }
  return checkFinding(kind, migrate(json), `${name} is damaged`);
}

/** Throws `problem`, with the first field that is wrong. */
export function checkFinding<Kind extends keyof Findings>(
  kind: Kind,
  value: unknown,
  problem: string,
): NonNullable<Findings[Kind]> {
  const parsed = v.safeParse(SCHEMAS[kind], value, { abortEarly: true });
  if (parsed.success) return parsed.output as NonNullable<Findings[Kind]>;
  const field = v.getDotPath(parsed.issues[0])?.slice(0, 80) ?? "the top level";
  throw new MatineeError("BAD_RESULTS", `${problem}: ${field} is missing or invalid.`);
}
