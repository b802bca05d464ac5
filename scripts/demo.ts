// Serves the demo site on loopback, whatever the environment says.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const HOST = "127.0.0.1";
const PORT = 4173;

const server = createServer(sirv("results/demo", { dev: true }));
server
  .on("listening", () => console.log(`The demo is at http://${HOST}:${(server.address() as AddressInfo).port}`))
  // The port is taken, so any free one will do.
  .once("error", () => server.listen(0, HOST))
  .listen(PORT, HOST);
