import { once, setMaxListeners } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { createAdaptorServer } from "@hono/node-server";
import { connectBus } from "@shellyard/bus";
import { connect, type Db, labId, loggable } from "@shellyard/db";
import { LaunchVerifier } from "@shellyard/lti";
import { CurrentModel } from "@shellyard/models";
import { LIMITS, requireSetting, type Settings } from "@shellyard/protocol";
import { type DestinationStream, pino } from "pino";
import { WebSocketServer } from "ws";
import { createApp } from "./app.ts";
import { reporter } from "./reporter.ts";
import { isOutage } from "./shared/http/errors.ts";
import { wantsWebSocket } from "./shared/http/websocket.ts";
import type { Lab } from "./shared/lab/lab.ts";
import { createMetrics } from "./shared/lab/metrics.ts";
import { ModelStatus } from "./shared/lab/model-status.ts";
import { Viewers } from "./shared/lab/viewers.ts";
import { AccessCodeLimits } from "./shared/limits/access-code-limits.ts";
import { LoginLimits } from "./shared/limits/login-limits.ts";
import { RequestLimits } from "./shared/limits/request-limits.ts";
import { Provider } from "./shared/openid/provider.ts";

const BUILT_PAGES = fileURLToPath(new URL("../../web/dist", import.meta.url));
/** How long requests under way get to finish at shutdown. */
const GRACE_MS = 5_000;
/** Longer than the minute for which proxies reuse a connection, so that they close it first. */
const KEEP_ALIVE_MS = 65_000;

export interface ApiOptions {
  settings: Settings;
  /** The folder of built pages. */
  pages?: string;
  logTo?: DestinationStream;
}

export interface RunningApi {
  url: string;
  /** Ends streams and terminals, lets requests finish, and disconnects. */
  close(): Promise<void>;
}

/** Serves the lab from a database that has been migrated. */
export async function startApi(options: ApiOptions): Promise<RunningApi> {
  const { settings, pages = BUILT_PAGES, logTo } = options;
  const log = pino({ name: "api", level: settings.SHELLYARD_LOG_LEVEL }, logTo);
  const report = reporter(log);
  const provider = Provider.of(settings);
  const redisUrl = requireSetting(settings, "REDIS_URL");
  const { db, close: closeDb } = connect(requireSetting(settings, "DATABASE_URL"), {
    process: "api",
  });
  const id = await readLabId(db).catch(async (error: unknown) => {
    await closeDb();
    throw error;
  });

  const bus = connectBus({ url: redisUrl, labId: id, onError: report });
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const viewers = new Viewers(db, closing.signal, report);
  const lab: Lab = {
    id,
    db,
    bus,
    settings,
    viewers,
    requestLimits: new RequestLimits(settings.SHELLYARD_REQUESTS_A_MINUTE),
    loginLimits: new LoginLimits(bus),
    accessCodeLimits: new AccessCodeLimits(bus),
    provider,
    launchVerifier: new LaunchVerifier(),
    metrics: createMetrics(db, bus, viewers),
    modelStatus: new ModelStatus(new CurrentModel(db, settings), {
      closing: closing.signal,
      report,
    }),
    closing: closing.signal,
    report,
  };

  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.terminalFrameBytes });
  const server = createAdaptorServer({
    fetch: createApp(lab, log, pages).fetch,
    websocket: { server: sockets },
    serverOptions: {
      keepAliveTimeout: KEEP_ALIVE_MS,
      shouldUpgradeCallback: ({ headers }: IncomingMessage) => wantsWebSocket(headers.upgrade),
    },
  }) as Server;
  server.maxConnections = settings.SHELLYARD_MAX_CONNECTIONS;
  server.prependListener("request", discardUnread);
  server.on("drop", () => {
    report(new Error("A connection was refused. Raise SHELLYARD_MAX_CONNECTIONS, or add an API."));
  });

  let closed: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    closing.abort();
    await drain(server, sockets);
    await Promise.all([bus.close(), closeDb()]);
  };
  const close = (): Promise<void> => (closed ??= shutDown());

  const { HOST, PORT } = settings;
  await once(server.listen(PORT, HOST), "listening").catch(async (error: NodeJS.ErrnoException) => {
    await close();
    const fault = error.code === "EADDRINUSE" ? "is taken" : `cannot be used (${error.code})`;
    throw new Error(`Port ${PORT} of ${HOST} ${fault}. Set PORT or HOST to another.`);
  });
  const { port } = server.address() as AddressInfo;
  const url = `http://${HOST.includes(":") ? `[${HOST}]` : HOST}:${port}`;
  log.info({ url }, "listening");
  return { url, close };
}

async function readLabId(db: Db): Promise<string> {
  try {
    return await labId(db);
  } catch (error) {
    const fault = isOutage(error) ? "does not answer" : "has no migrated database that it can use";
    throw new Error(`Postgres ${fault} (${loggable(error).code}). Check DATABASE_URL.`);
  }
}

/** A body that was opened and then refused would stall its connection, and lose the next request. */
function discardUnread(request: IncomingMessage, response: ServerResponse): void {
  response.once("finish", () => request.removeAllListeners("data").resume());
}

async function drain(server: Server, sockets: WebSocketServer): Promise<void> {
  // A connection whose request ends after `close` would otherwise be kept alive.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => {
    server.closeAllConnections();
    for (const socket of sockets.clients) socket.terminate();
  }, GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
