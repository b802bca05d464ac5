import type { ExternalFacts, Results } from "@matinee/eval";
import { type Block, bullets, code, paragraph } from "../markdown.ts";
import { count, counted } from "../wording.ts";

export function otherTools({ models }: Results): Block[] {
  const lines = models.flatMap(({ name, external }) => (external ? `${code(name)} ${coverOf(external)}` : []));
  if (lines.length === 0) return [];
  return [
    "### Other tools",
    "These were scored from files. Matinee can't tell how long they took, or check that they learnt from the training set alone.",
    bullets(lines),
  ];
}

function coverOf({ gave, asked, missing, unused, short = 0 }: ExternalFacts): string {
  const share = `${count(asked - missing)} of ${counted(asked, gave === "lists" ? "user" : "validation rating")}`;
  if (gave === "predictions") {
    return paragraph(
      `predicted ${share}.`,
      missing > 0 && "The rest are scored with the training mean.",
      unused > 0 && `It also gave ${counted(unused, "prediction")} outside the validation set.`,
    );
  }
  return paragraph(
    `gave lists for ${share}.`,
    missing > 0 && "The rest score zero.",
    short > 0 && `It left ${counted(short, "list")} short.`,
    unused > 0 && `Scoring passed over ${counted(unused, "item")} met in training or listed twice.`,
  );
}
