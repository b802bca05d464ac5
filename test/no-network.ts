import { once } from "node:events";
import { createServer } from "node:http";

/** Sends every download that would leave this machine to a proxy that refuses it, in tests and in what they start. */
export async function setup() {
  const proxy = createServer((_, response) => response.writeHead(403).end());
  proxy.on("connect", (_, socket) => socket.end("HTTP/1.1 403 Tests stay on this machine\r\n\r\n"));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${proxy.address().port}`;
  // The names in lower case overrule those in upper case.
  Object.assign(process.env, { http_proxy: address, https_proxy: address, no_proxy: "127.0.0.1" });
  return () => void proxy.close();
}
