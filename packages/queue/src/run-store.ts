import type { Redis } from "ioredis";
import { QUEUE_NAME } from "./connection.ts";

/** How long a run's data outlives the last sign of the command that started it. */
const LIFE_SECONDS = 600;
/** A plain HSET would bring an ended run's key back, with no expiry. */
const SET_IF_OPEN =
  "return redis.call('EXISTS', KEYS[1]) == 1 and redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) + 1 or 0";

/** All that one run keeps on the server besides its jobs. It is one hash, so it all goes at once. */
export class RunStore {
  private readonly redis: Redis;
  private readonly key: string;

  constructor(redis: Redis, run: string) {
    this.redis = redis;
    this.key = `${QUEUE_NAME}:run:${run}`;
  }

  async open(): Promise<void> {
    await this.redis.multi().hset(this.key, "open", 1).expire(this.key, LIFE_SECONDS).exec();
  }

  /** False if it has gone. */
  async renew(): Promise<boolean> {
    return (await this.redis.expire(this.key, LIFE_SECONDS)) === 1;
  }

  async isOpen(): Promise<boolean> {
    return (await this.redis.exists(this.key)) === 1;
  }

  /** False if the run has ended. */
  async put(name: string, bytes: Buffer): Promise<boolean> {
    return (await this.redis.eval(SET_IF_OPEN, 1, this.key, name, bytes)) !== 0;
  }

  get(name: string): Promise<Buffer | null> {
    return this.redis.hgetBuffer(this.key, name);
  }

  async drop(name: string): Promise<void> {
    await this.redis.hdel(this.key, name);
  }

  async close(): Promise<void> {
    await this.redis.unlink(this.key);
  }
}

export function chunkName(fingerprint: string, chunk: number): string {
  return `data:${fingerprint}:${chunk}`;
}

export function answerName(job: string): string {
  return `answer:${job}`;
}
