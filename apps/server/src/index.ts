export { deleteFromStore } from "./delete.ts";
export { startServer } from "./server.ts";
