// MovieLens writes "City of Lost Children, The (Cité des enfants perdus, La) (1995)". People write either name.

const YEAR = /\s*\(((?:18|19|20)\d\d)(?:[-–]\d* ?)?\)(?:\s*\((?:V|TV|I+)\))?\s*$/;
const TRAILING_ARTICLE =
  /^(.+), (the|an?|l[ae]s?|l'|lo|los|el|il|i|gli|un[ae]?|der|die|das|ein|eine|de[nt]?|het|en|os?|as)(:.*)?$/i;
const BRACKETS = /\(([^()]+)\)/g;

interface ParsedTitle {
  readonly year?: number;
  /** The keys of the main title, and then of each other name in brackets. */
  readonly names: readonly string[];
  /** The keys of what stands either side of a colon or dash: "Star Wars" and "A New Hope". */
  readonly fragments: readonly string[];
}

export function endsInYear(title: string): boolean {
  return YEAR.test(title);
}

export function withoutYear(title: string): string {
  return title.replace(YEAR, "").trim();
}

export function parseTitle(title: string): ParsedTitle {
  const year = YEAR.exec(title)?.[1];
  const rest = withoutYear(title);
  // Brackets that open a title, as in "(500) Days of Summer", are part of it.
  const [, main, tail = ""] = /^(.+?)(\s+\(.*\))?$/s.exec(rest) ?? ["", rest];
  const others = [...tail.matchAll(BRACKETS)].map(([, name]) => name.replace(/^a\.k\.a\.?\s*/i, ""));
  const pieces = main.split(/:\s+|\s+[-–]\s+| or: /);
  return {
    year: year ? Number(year) : undefined,
    names: [main, ...others].map(keyOf).filter(Boolean),
    fragments: pieces.length > 1 ? [pieces[0], pieces[pieces.length - 1]].map(keyOf).filter(Boolean) : [],
  };
}

/** Ignores case, accents, punctuation, and an English article at either end. */
export function keyOf(name: string): string {
  return name
    .trim()
    .replace(TRAILING_ARTICLE, "$2 $1$3")
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("&", " and ")
    .replace(/^(the|an?) (?=.)/, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
