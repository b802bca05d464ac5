import { MatineeError } from "@matinee/core";
import * as v from "valibot";
import { migrate } from "./migrate.ts";
import { type Findings, RESULTS_VERSION, SCHEMAS, type SplitRecord, splitRecord } from "./schema.ts";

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
  return parse(SCHEMAS[kind], value, problem) as NonNullable<Findings[Kind]>;
}

/** Checks the parsed JSON of split.json. */
export function openSplitRecord(json: unknown, name = "split.json"): SplitRecord {
  return parse(splitRecord, json, `${name} is damaged`) as SplitRecord;
}

function parse(schema: v.GenericSchema, value: unknown, problem: string): unknown {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0])?.slice(0, 80) ?? "the top level";
  throw new MatineeError("BAD_RESULTS", `${problem}: ${field} is missing or invalid.`);
}
