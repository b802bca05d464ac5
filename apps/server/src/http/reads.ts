import type { Id, ListOptions, Model, OwnRating, Time } from "@matinee/models";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { LiveModel } from "../live-model.ts";
import { answers, array, ID, LIMITS, LIST_OPTIONS, NUMBER, object, SEEN, TEXT, TIME, WEIGHT } from "./schemas.ts";

interface Pair {
  readonly user: Id;
  readonly item: Id;
  readonly time?: Time;
}

const STRING = { type: "string" };
const BOUND = { type: ["number", "null"] };
const LIST = answers(
  "Best first",
  array(object({ item: STRING, title: STRING, score: NUMBER, prediction: NUMBER }, ["item", "title", "score"])),
);

export function addReads(app: FastifyInstance, live: LiveModel): void {
  app.get<{ Querystring: ListOptions & { user: string } }>(
    "/recommend",
    {
      preValidation: typeQuery,
      schema: {
        summary: "A user's list. An unknown user gets the unpersonalised one.",
        querystring: object({ user: TEXT, ...LIST_OPTIONS, seen: SEEN, time: TIME }, ["user"]),
        response: LIST,
      },
    },
    ({ query: { user, ...options } }) => live.model.recommend(user, options),
  );

  app.post<{ Body: ListOptions & { user?: Id; ratings?: OwnRating[]; outOf?: number } }>(
    "/recommend",
    {
      schema: {
        summary: "A list for a user, a session, or both. Nothing is stored.",
        body: object({
          user: ID,
          ratings: array(object({ item: ID, title: TEXT, year: NUMBER, rating: NUMBER, time: TIME, weight: WEIGHT })),
          outOf: NUMBER,
          ...LIST_OPTIONS,
          years: object({ from: NUMBER, to: NUMBER }),
          seen: SEEN,
          time: TIME,
        }),
        response: LIST,
      },
    },
    ({ body: { user, ratings = [], outOf, ...options } }) =>
      live.model.recommend(user !== undefined && ratings.length === 0 ? user : { user, ratings, outOf }, options),
  );

  app.get<{ Querystring: ListOptions & { item: string[] } }>(
    "/similar",
    {
      preValidation: typeQuery,
      schema: {
        summary: "The items most like one, or like a basket of several",
        querystring: object({ item: array(TEXT, LIMITS.fields), ...LIST_OPTIONS }, ["item"]),
        response: LIST,
      },
    },
    ({ query: { item, ...options } }) => live.model.similar(item, options),
  );

  app.post<{ Body: Pair[] }>(
    "/predict",
    {
      schema: {
        summary: "A rating for each pair",
        body: array(object({ user: ID, item: ID, time: TIME }, ["user", "item"])),
        response: answers(
          "In the order asked",
          array(
            object({
              user: STRING,
              item: STRING,
              prediction: NUMBER,
              low: BOUND,
              high: BOUND,
              fallback: { type: "boolean" },
            }),
          ),
        ),
      },
    },
    ({ body }) => body.map((pair) => predict(live.model, pair)),
  );
}

function predict(model: Model, { user, item, time }: Pair): object {
  const prediction = model.predict(user, item, time);
  const fallback = !(model.hasUser(user) && model.isPlaced(item));
  if (!model.capabilities.intervals) return { user, item, prediction, fallback };
  const { low = null, high = null } = (fallback ? undefined : model.interval(user, item, { time })) ?? {};
  return { user, item, prediction, low, high, fallback };
}

/** A query is all text. The validator could convert it, but would then also take a body's null for a rating of 0. */
async function typeQuery(request: FastifyRequest): Promise<void> {
  const query = request.query as Record<string, unknown>;
  for (const key of ["count", "caution"]) if (query[key]) query[key] = Number(query[key]);
  for (const key of ["item", "exclude", "among", "genres", "tags"]) if (key in query) query[key] = [query[key]].flat();
}
