import { createHash, timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import cors from "@fastify/cors";
import { excerpt, MatineeError } from "@matinee/core";
import type { FastifyInstance } from "fastify";
import { ServerError } from "../errors.ts";

export interface Access {
  /** The address to listen on. */
  readonly host: string;
  readonly token?: string;
  /** Names for the `Host` header, besides loopback's. */
  readonly allowedHosts: readonly string[];
  /** The origins whose pages may call the server. */
  readonly allowedOrigins: readonly string[];
}

export function checkAccess({ host, token, allowedOrigins }: Access): void {
  if (!token && !isLoopback(host))
    throw new MatineeError("BAD_OPTION", `To listen on ${excerpt(host)}, set a token in MATINEE_TOKEN.`);
  if (token && !/^[!-~]+$/.test(token))
    throw new MatineeError("BAD_OPTION", "The token must be printable ASCII, with no spaces.");
  const bad = allowedOrigins.find((origin) => !URL.canParse(origin) || new URL(origin).origin !== origin);
  if (bad !== undefined)
    throw new MatineeError("BAD_OPTION", `Write an origin as https://shop.example, not ${excerpt(bad)}.`);
}

/** Turns away other names, other origins and wrong tokens, before any body is read. */
export async function guard(app: FastifyInstance, access: Access): Promise<void> {
  const { token, allowedOrigins } = access;
  const hosts = access.allowedHosts.map((name) => name.toLowerCase());
  // On a network, its names can't be guessed, and a page that rebinds one still lacks the token.
  const takesAnyHost = !isLoopback(access.host) && hosts.length === 0;

  app.addHook("onRequest", async ({ hostname, headers: { origin } }, reply) => {
    reply.headers({ "cache-control": "no-store", "x-content-type-options": "nosniff" });
    const name = hostname.toLowerCase();
    if (!(takesAnyHost || isLoopback(name) || hosts.includes(name)))
      throw new ServerError("BAD_HOST", "The server does not answer to that name. See --allow-host.");
    if (origin !== undefined && !allowedOrigins.includes(origin))
      throw new ServerError("BAD_ORIGIN", "Pages from that origin may not call the server. See --allow-origin.");
  });
  // A browser's preflight carries no token, so it is answered first.
  if (allowedOrigins.length > 0)
    await app.register(cors, { origin: [...allowedOrigins], methods: ["GET", "POST", "PUT", "DELETE"] });
  if (!token) return;
  const expected = sha256(token);
  app.addHook("onRequest", async ({ routeOptions, headers }, reply) => {
    const [, given = ""] = /^bearer +(.*)$/i.exec(headers.authorization ?? "") ?? [];
    if (routeOptions.url === "/health" || timingSafeEqual(sha256(given), expected)) return;
    reply.header("www-authenticate", "Bearer");
    throw new ServerError("UNAUTHORIZED", "Send the token, as Authorization: Bearer TOKEN.");
  });
}

function isLoopback(name: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(name) || (isIPv4(name) && name.startsWith("127."));
}

function sha256(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
