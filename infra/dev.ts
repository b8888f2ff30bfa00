// `npm run dev`: a lab whose API and worker restart when their sources change, behind Vite's
// server, which updates the pages in place.
import { createServer as createHttpServer } from "node:http";
import { readSettings } from "@shellyard/protocol";
import { createServer } from "vite";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";
import { loadEnvFile } from "../apps/cli/src/host/env-file.ts";
import { freePort, requireFreePort } from "../apps/cli/src/host/ports.ts";
import { reportError } from "../apps/cli/src/host/report-error.ts";
import { localUrl } from "../apps/cli/src/start/address.ts";
import { start } from "../apps/cli/src/start/start.ts";

try {
  loadEnvFile();
  const settings = readSettings(process.env);
  await requireFreePort(settings.HOST, settings.PORT);
  // Vite takes the lab's address, and passes on to the API what is the API's.
  const api = { HOST: "127.0.0.1", PORT: `${await freePort()}` };
  Object.assign(process.env, api, { SHELLYARD_PUBLIC_URL: localUrl(settings) });

  // A server of our own, because Vite's would exit on SIGTERM before the lab had stopped.
  const server = createHttpServer();
  const pages = await createServer({
    root: checkoutPath("apps/web"),
    clearScreen: false,
    server: { middlewareMode: { server }, ws: { server } },
  });
  server.on("request", pages.middlewares).listen(settings.PORT, settings.HOST);
  await start({ allowSudo: process.argv.includes("--yes"), watch: true });
} catch (error) {
  process.exit(reportError(error));
}
