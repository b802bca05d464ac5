const EXCERPT_LENGTH = 60;

/** Any input as it may appear in a message: short, quoted and free of control characters. */
export function excerpt(input: unknown): string {
  if (typeof input === "number" || input === undefined || input === null) return String(input);
  if (typeof input === "object" || typeof input === "function") return Array.isArray(input) ? "an array" : "an object";
  const text = String(input);
  const short = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
  return JSON.stringify(short).replace(/\p{Cc}/gu, "\ufffd");
}
