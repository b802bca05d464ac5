import { ServerError } from "./errors.ts";
import { Store } from "./store.ts";

/** Deletes users from a stopped server's store, whose events would otherwise bring them back. */
export async function deleteFromStore(path: string, users: readonly string[]): Promise<void> {
  const store = openIdle(path);
  try {
    for (const user of users) store.deleteUser(user);
    store.scrub();
  } finally {
    await store.close();
  }
}

function openIdle(path: string): Store {
  try {
    return new Store(path);
  } catch (error) {
    if ((error as ServerError).code !== "BUSY") throw error;
    throw new ServerError("BUSY", "A server is running on this model. Send it DELETE /users/ID, or stop it first.");
  }
}
