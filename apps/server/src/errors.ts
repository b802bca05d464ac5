const STATUSES = {
  BAD_REQUEST: 400,
  BAD_OPTION: 400,
  BAD_DATA: 400,
  AMBIGUOUS: 400,
  UNAUTHORIZED: 401,
  BAD_HOST: 403,
  BAD_ORIGIN: 403,
  NOT_FOUND: 404,
  BUSY: 409,
  NEEDS_REFIT: 409,
  TOO_LARGE: 413,
  NOT_JSON: 415,
  BAD_MODEL_FILE: 422,
  KEY_REUSED: 422,
  INTERNAL: 500,
  REFIT_FAILED: 500,
  WRITE_FAILED: 503,
  STOPPING: 503,
} as const;

type Code = keyof typeof STATUSES;

/** A fault that only a server can meet. */
export class ServerError extends Error {
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function isLibraryError(error: unknown): boolean {
  return (error as Error).name === "MatineeError";
}

const CODES_OF_FASTIFY: Record<number, Code> = { 413: "TOO_LARGE", 414: "TOO_LARGE", 415: "NOT_JSON" };

/** What a client is told. The message of an unforeseen error could hold anything, so it is withheld. */
export function describeError(error: unknown): { status: number; code: Code; message: string } {
  const { code, message, statusCode = 500 } = error as Error & { code: Code; statusCode?: number };
  if ((error instanceof ServerError || isLibraryError(error)) && code in STATUSES)
    return { status: STATUSES[code], code, message };
  if (statusCode < 500)
    return { status: statusCode, code: CODES_OF_FASTIFY[statusCode] ?? "BAD_REQUEST", message: message.slice(0, 200) };
  return { status: 500, code: "INTERNAL", message: "The server failed. Its log says where." };
}

/** What the log is told. Only messages about files are sure to name nobody. */
export function loggable(error: unknown): object {
  const { code } = describeError(error);
  const { name, message, stack = "" } = error as Error;
  if (code === "INTERNAL") return { code, name, stack: stack.slice(stack.indexOf(message) + message.length).trim() };
  return ["BAD_MODEL_FILE", "WRITE_FAILED", "REFIT_FAILED"].includes(code) ? { code, message } : { code };
}

export type Log = (event: string, details?: object) => void;
