import { excerpt, type Id, idText, isNoId, secondsOf, type Time } from "@matinee/core";
import type { Model } from "@matinee/models";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { ServerError } from "../errors.ts";
import type { LiveModel } from "../live-model.ts";
import type { Retry } from "../store.ts";
import type { UserEvent, Write } from "../writes.ts";
import { answers, array, ID, LIMITS, NUMBER, object, TEXT, TIME, WEIGHT } from "./schemas.ts";

type SentEvent = Pick<UserEvent, "rating" | "weight"> & { user: Id; item: Id; time?: Time; kind?: string };

const headers = { type: "object", properties: { "idempotency-key": TEXT } };
const params = object({ id: TEXT }, ["id"]);
const VALUE = { type: ["string", "number", "boolean", "null"], maxLength: LIMITS.text };

export function addWrites(app: FastifyInstance, live: LiveModel): void {
  app.post<{ Body: SentEvent[] }>(
    "/events",
    {
      schema: {
        summary: "Stores events and learns from them: all or none",
        headers,
        body: array(
          object({ user: ID, item: ID, rating: NUMBER, weight: WEIGHT, kind: TEXT, time: TIME }, ["user", "item"]),
        ),
        response: answers("Stored", object({ accepted: { type: "integer" } })),
      },
    },
    async (request) => {
      const now = Date.now() / 1000;
      const writes = request.body.flatMap(({ user, item, time, kind, ...values }, row): Write[] => {
        // The library would drop the row in silence.
        if (live.model.feedback === "events" && isNoId(String(user)))
          throw new ServerError("BAD_DATA", `Row ${row} needs a user, but has ${excerpt(user)}.`);
        // It is stored as a weight, so that any later model can take it.
        const worth = weightOf(kind, live.model.kindWeights, row);
        if (worth === 0) return [];
        if (worth) values.weight = worth * (values.weight ?? 1);
        const seconds = secondsOf(time, row);
        const body = { user: idText(user), item: idText(item), ...values, time: Number.isNaN(seconds) ? now : seconds };
        return [{ kind: "event", body }];
      });
      await live.write(writes, retryOf(request));
      return { accepted: writes.length };
    },
  );

  app.put<{ Params: { id: string }; Body: Record<string, unknown> }>(
    "/items/:id",
    {
      schema: {
        summary: "Adds an item, or describes one afresh. Fields besides title, year and genres become tags.",
        headers,
        params,
        body: {
          type: "object",
          maxProperties: LIMITS.fields,
          propertyNames: TEXT,
          additionalProperties: { anyOf: [VALUE, array(VALUE, LIMITS.fields)] },
        },
        response: answers("Stored", object({ item: { type: "string" } })),
      },
    },
    async (request) => {
      const id = idText(request.params.id);
      await live.write([{ kind: "item", body: { ...request.body, id } }], retryOf(request));
      return { item: id };
    },
  );

  app.delete<{ Params: { id: string } }>(
    "/users/:id",
    {
      schema: {
        summary: "Deletes a user, known or not, from the model and the store",
        headers,
        params,
        response: answers("Deleted", object({ deleted: { type: "boolean" } })),
      },
    },
    async (request) => {
      await live.deleteUser(idText(request.params.id), retryOf(request));
      return { deleted: true };
    },
  );
}

/** Undefined where kinds make no difference. */
function weightOf(kind: string | undefined, byKind: Model["kindWeights"], row: number): number | undefined {
  if (kind === undefined || !byKind) return undefined;
  if (Object.hasOwn(byKind, kind)) return byKind[kind];
  throw new ServerError("BAD_DATA", `Row ${row} has the kind ${excerpt(kind)}, for which the model has no weight.`);
}

function retryOf({ headers, method, params, body }: FastifyRequest): Retry | undefined {
  const key = headers["idempotency-key"];
  return typeof key === "string" ? { key, request: JSON.stringify([method, params, body]) } : undefined;
}
