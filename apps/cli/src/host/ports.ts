import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { waitUntil } from "./progress.ts";

/** A loopback port that nothing listens on. */
export function freePort(): Promise<number> {
  return tryListening("127.0.0.1", 0);
}

/** Throws, with the fix, unless the lab could listen at this address. */
export async function requireFreePort(host: string, port: number): Promise<void> {
  const isFree = () =>
    tryListening(host, port).then(
      () => true,
      (error: NodeJS.ErrnoException) => {
        if (error.code === "EADDRINUSE") return false;
        if (error.code === "EACCES") {
          throw new Error(`Only root may listen on port ${port}. Set PORT to 1024 or above.`);
        }
        throw new Error(`${host} is not an address of this machine. Set HOST to one, or 0.0.0.0.`);
      },
    );
  // A lab that was killed a moment ago is still letting go of its port.
  if (await waitUntil(isFree, { seconds: 2 })) return;
  const other = port === 8081 ? 8082 : 8081;
  throw new Error(
    `Port ${port} is already in use. Stop what uses it, or choose another, as with PORT=${other}.`,
  );
}

async function tryListening(host: string, port: number): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, "listening");
  const address = server.address() as AddressInfo;
  await once(server.close(), "close");
  return address.port;
}
