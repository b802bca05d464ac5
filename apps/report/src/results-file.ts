import { join } from "node:path";
import { MatineeError } from "@matinee/core";
import { writeAtomically } from "@matinee/core/node";
import { checkFinding, type Findings, openFinding } from "@matinee/eval";
import { checkOutput, OWN_FILES, readIfPresent } from "./output.ts";

/** Writes results.json, cv.json or tune.json atomically, and returns its path. */
export async function writeFinding<Kind extends keyof Findings>(
  directory: string,
  kind: Kind,
  finding: Findings[Kind],
): Promise<string> {
  const path = join(directory, OWN_FILES[kind].name);
  // JSON would turn NaN into null, and replace good results with a file that can't be read.
  const checked = checkFinding(kind, finding, "The results can't be saved");
  await checkOutput(directory, [kind]);
  await writeAtomically(path, `${JSON.stringify(checked, null, 2)}\n`);
  return path;
}

export async function readFindings(directory: string): Promise<Findings> {
  const findings = {
    results: await readFinding(directory, "results"),
    cv: await readFinding(directory, "cv"),
    tune: await readFinding(directory, "tune"),
  };
  if (Object.values(findings).some(Boolean)) return findings;
  throw new MatineeError("NOT_FOUND", `There is no ${join(directory, OWN_FILES.results.name)}. Train first.`);
}

async function readFinding<Kind extends keyof Findings>(directory: string, kind: Kind): Promise<Findings[Kind]> {
  const path = join(directory, OWN_FILES[kind].name);
  const text = await readIfPresent(path).catch((cause: Error) => {
    throw new MatineeError("BAD_RESULTS", `Cannot read ${path}: ${cause.message}`, { cause });
  });
  // Someone else's cv.json or tune.json is none of our business.
  if (text === undefined || (kind !== "results" && !OWN_FILES[kind].mark.test(text))) return undefined;
  return parseFinding(kind, text, path);
}

export function parseFinding<Kind extends keyof Findings>(kind: Kind, text: string, path: string): Findings[Kind] {
  if (!OWN_FILES[kind].mark.test(text)) throw new MatineeError("BAD_RESULTS", `${path} is not a Matinee results file.`);
  return openFinding(kind, parseJson(text, path), path);
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (cause) {
    throw new MatineeError("BAD_RESULTS", `${path} is damaged: it is not valid JSON. Train again.`, { cause });
  }
}
