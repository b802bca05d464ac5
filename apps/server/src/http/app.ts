import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import { describeError, type Log, loggable, ServerError } from "../errors.ts";
import type { LiveModel } from "../live-model.ts";
import { type Access, guard } from "./guard.ts";
import { monitor } from "./monitoring.ts";
import { addOperations } from "./operations.ts";
import { addReads } from "./reads.ts";
import { LIMITS } from "./schemas.ts";
import { addWrites } from "./writes.ts";

const REQUEST_TIMEOUT_MS = 30_000;
/** Node's limit on all the headers, so that the schema is what refuses a long id. */
const LONGEST_URL = 16_384;

export async function createApp(
  live: LiveModel,
  options: Access & { version: string; log: Log },
): Promise<FastifyInstance> {
  const sendError = (error: unknown, _: unknown, reply: FastifyReply): void => {
    const { status, ...body } = describeError(error);
    if (status >= 500) options.log("error", loggable(error));
    reply.status(status).send(body);
  };
  const app = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    return503OnClosing: false,
    routerOptions: { maxParamLength: LONGEST_URL },
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false, allowUnionTypes: true } },
    schemaErrorFormatter: ([{ instancePath, message, params }], part) =>
      new Error([part + instancePath, message, params.additionalProperty].filter(Boolean).join(" ")),
    frameworkErrors: sendError,
    clientErrorHandler: refuseMalformed,
  });
  // A form on any page can send plain text.
  app.removeAllContentTypeParsers();
  const parseJson = app.getDefaultJsonParser("error", "error");
  // Many clients name the type even when they send no body.
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) =>
    body === "" ? done(null) : parseJson(request, body, done),
  );
  app.setErrorHandler(sendError);
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Matinee", version: options.version },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: options.token ? [{ token: [] }] : [],
    },
  });
  await guard(app, options);
  monitor(app, live, options.log);
  addReads(app, live);
  addWrites(app, live);
  addOperations(app, live);
  app.setNotFoundHandler(() => {
    throw new ServerError("NOT_FOUND", "There is no such route. /openapi.json lists them.");
  });
  return app;
}

/** Answers what never became a request. */
function refuseMalformed({ code }: { code: string }, socket: Socket): void {
  const [status, error] =
    code === "HPE_HEADER_OVERFLOW"
      ? [431, { code: "TOO_LARGE", message: "The URL and headers are too long." }]
      : [400, { code: "BAD_REQUEST", message: "The request is malformed or unfinished." }];
  const body = JSON.stringify(error);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nConnection: close`;
  if (socket.writable) socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  socket.destroy();
}
