export const LIMITS = { bodyBytes: 1 << 20, batch: 1000, count: 1000, ids: 10_000, text: 512, fields: 100 } as const;

export function object(properties: object, required: readonly string[] = []): object {
  return { type: "object", properties, required, additionalProperties: false };
}

export function array(items: object, maxItems: number = LIMITS.batch): object {
  return { type: "array", items, maxItems };
}

export const TEXT = { type: "string", minLength: 1, maxLength: LIMITS.text };
export const NUMBER = { type: "number" };
export const ID = {
  ...TEXT,
  type: ["string", "integer"],
  minimum: -Number.MAX_SAFE_INTEGER,
  maximum: Number.MAX_SAFE_INTEGER,
};
export const TIME = { type: ["string", "number"], maxLength: 64, description: "An ISO date or a Unix time" };
export const WEIGHT = { type: "number", minimum: 1e-9, maximum: 1e9 };
export const SEEN = { type: "string", enum: ["exclude", "allow", "only"] };

export const LIST_OPTIONS = {
  count: { type: "integer", minimum: 1, maximum: LIMITS.count },
  caution: { type: "number", minimum: 0 },
  exclude: array(ID, LIMITS.ids),
  among: array(ID, LIMITS.ids),
  genres: array(TEXT, LIMITS.fields),
  tags: array(TEXT, LIMITS.fields),
};

const ERROR = {
  description: "An error",
  ...object({ code: { type: "string" }, message: { type: "string" } }, ["code", "message"]),
};

export function answers(description: string, schema: object, status = 200): object {
  return { [status]: { description, ...schema }, "4xx": ERROR, "5xx": ERROR };
}
