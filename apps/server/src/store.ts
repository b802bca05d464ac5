import { createHmac, randomBytes } from "node:crypto";
import { closeSync, openSync, realpathSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import Database from "libsql";
import { ServerError } from "./errors.ts";
import type { Write } from "./writes.ts";

/** Which writes a model file holds: all up to the position `through`, and those `also`. */
export interface Coverage {
  readonly through: number;
  readonly also: readonly number[];
}

/** An idempotency key, and the request that it came with. */
export interface Retry {
  readonly key: string;
  readonly request: string;
}

export type StoredWrite = Write & { readonly position: number };

const VERSION = 1;
const KEY_LIFE_MS = 24 * 3600 * 1000;
const PAGE = 500;

const SCHEMA = `
  CREATE TABLE secret (value TEXT NOT NULL);
  CREATE TABLE writes (position INTEGER PRIMARY KEY, kind TEXT NOT NULL, user BLOB, body BLOB);
  CREATE INDEX writes_by_user ON writes (user) WHERE kind = 'event';
  CREATE INDEX deletions ON writes (position) WHERE kind = 'deletion';
  CREATE TABLE models (digest TEXT PRIMARY KEY, coverage TEXT NOT NULL);
  CREATE TABLE keys (key TEXT PRIMARY KEY, request TEXT NOT NULL, time INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX keys_by_time ON keys (time);
  PRAGMA user_version = ${VERSION};`;

/** Every write in order, in an SQLite file that one server holds. */
export class Store {
  readonly #statements = new Map<string, Database.Statement>();
  readonly #path: string;
  readonly #lock: Database.Database;
  readonly #database: Database.Database;
  readonly #secret: string;
  #log?: Promise<FileHandle>;

  constructor(path: string) {
    try {
      closeSync(openSync(path, "a", 0o600));
      this.#path = realpathSync(path);
      // The system frees this lock however the process ends. On a file of its own, it lets a backup read the store.
      this.#lock = new Database(`${this.#path}.lock`);
      this.#lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
      this.#database = new Database(this.#path);
      this.#secret = this.#prepareFile();
    } catch (cause) {
      const { code, message } = cause as NodeJS.ErrnoException;
      if (code === "SQLITE_BUSY") throw new ServerError("BUSY", `Another server is using the store ${path}.`);
      throw new ServerError("WRITE_FAILED", `Could not open the store ${path} (${message}).`, { cause });
    }
    // A crash may have cut a deletion short.
    this.#emptyLog();
  }

  get lastPosition(): number {
    return this.#rows<{ last: number }>("SELECT coalesce(max(position), 0) AS last FROM writes")[0].last;
  }

  /** Lets the store recognise a text that it does not hold. */
  hash(text: string): string {
    return createHmac("sha256", this.#secret).update(text).digest("hex").slice(0, 32);
  }

  /** Whether this request has been carried out already. */
  hasDone(retry: Retry | undefined): boolean {
    if (!retry) return false;
    const sql = "SELECT request FROM keys WHERE key = ? AND time >= ?";
    const [known] = this.#rows<{ request: string }>(sql, this.hash(retry.key), Date.now() - KEY_LIFE_MS);
    if (!known || known.request === this.hash(retry.request)) return known !== undefined;
    throw new ServerError("KEY_REUSED", "That idempotency key was used for a different request.");
  }

  append(writes: readonly Write[], retry?: Retry): void {
    this.#transact(retry, () => {
      for (const { kind, body } of writes)
        this.#insert(kind, kind === "event" ? this.hash(body.user) : null, JSON.stringify(body));
    });
  }

  /**
   * Zeroes the user's events where they lie, and keeps a keyed hash of the id. Removing rows would move their
   * neighbours, and leave copies that no later deletion could reach. So a row keeps its size: "blank" is as long as "event".
   */
  deleteUser(user: string, retry?: Retry): void {
    this.#transact(retry, () => {
      this.#run(
        `UPDATE writes SET kind = 'blank', user = zeroblob(length(user)), body = zeroblob(length(body))
         WHERE kind = 'event' AND user = CAST(? AS BLOB)`,
        this.hash(user),
      );
      this.#insert("deletion", this.hash(user), null);
    });
  }

  /** Ends a deletion: the write-ahead log still holds the pages as they were. */
  scrub(): void {
    if (this.#emptyLog()) return;
    throw new ServerError("WRITE_FAILED", "The user is deleted, but not yet wiped from the store's log. Try again.");
  }

  /** A commit outlives the process at once, and a power cut after this. SQLite's own sync would block every read. */
  async sync(): Promise<void> {
    try {
      this.#log ??= open(`${this.#path}-wal`, "r+");
      await (await this.#log).datasync();
    } catch (cause) {
      throw writeFailure(cause);
    }
  }

  /** The next few events and items. */
  writesAfter(position: number): StoredWrite[] {
    return this.#rows<StoredWrite & { text: string }>(
      `SELECT position, kind, CAST(body AS TEXT) AS text FROM writes
       WHERE position > ? AND kind IN ('event', 'item') ORDER BY position LIMIT ${PAGE}`,
      position,
    ).map(({ position, kind, text }) => ({ position, kind, body: JSON.parse(text) }));
  }

  /** The hashes of the users deleted since then. */
  deletionsAfter(position: number): Set<string> {
    const sql = "SELECT CAST(user AS TEXT) AS hash FROM writes WHERE kind = 'deletion' AND position > ?";
    return new Set(this.#rows<{ hash: string }>(sql, position).map(({ hash }) => hash));
  }

  coverageOf(digest: string): Coverage | undefined {
    const [known] = this.#rows<{ coverage: string }>("SELECT coverage FROM models WHERE digest = ?", digest);
    return known && JSON.parse(known.coverage);
  }

  setCoverage(digest: string, coverage: Coverage): void {
    const sql = "INSERT OR REPLACE INTO models VALUES (?, ?)";
    this.#transact(undefined, () => this.#run(sql, digest, JSON.stringify(coverage)));
  }

  async close(): Promise<void> {
    await this.#log?.then((log) => log.close()).catch(() => {});
    this.#emptyLog();
    this.#database.close();
    this.#lock.close();
  }

  /** Returns the store's secret. */
  #prepareFile(): string {
    const [{ user_version: version }] = this.#rows<{ user_version: number }>("PRAGMA user_version");
    const isNew = this.#rows("SELECT name FROM sqlite_master").length === 0;
    if (!isNew && version !== VERSION) throw new Error("it belongs to another program, or to a newer release");
    this.#database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
    // A checkpoint holds up every read, and takes little longer for eight times the usual pages.
    this.#database.exec("PRAGMA wal_autocheckpoint = 8000");
    if (isNew)
      this.#database.exec(`BEGIN; ${SCHEMA} INSERT INTO secret VALUES ('${randomBytes(32).toString("hex")}'); COMMIT`);
    return this.#rows<{ value: string }>("SELECT value FROM secret")[0].value;
  }

  #emptyLog(): boolean {
    try {
      return this.#rows<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")[0].busy === 0;
    } catch {
      return false;
    }
  }

  #transact(retry: Retry | undefined, work: () => void): void {
    try {
      this.#database.exec("BEGIN IMMEDIATE");
      work();
      if (retry) {
        this.#run("DELETE FROM keys WHERE time < ?", Date.now() - KEY_LIFE_MS);
        const sql = "INSERT OR REPLACE INTO keys VALUES (?, ?, ?)";
        this.#run(sql, this.hash(retry.key), this.hash(retry.request), Date.now());
      }
      this.#database.exec("COMMIT");
    } catch (cause) {
      // After some failures SQLite has rolled back by itself.
      if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
      throw writeFailure(cause);
    }
  }

  #insert(kind: string, user: string | null, body: string | null): void {
    this.#run("INSERT INTO writes (kind, user, body) VALUES (?, CAST(? AS BLOB), CAST(? AS BLOB))", kind, user, body);
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#statement(sql).run(values);
  }

  #rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function writeFailure(cause: unknown): ServerError {
  return new ServerError("WRITE_FAILED", `Could not write to the store (${(cause as Error).message}).`, { cause });
}
