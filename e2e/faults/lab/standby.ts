// Preloaded into an API or a worker. It loads the program's code, and holds the program back until
// the run wants it: on a busy machine, loading alone can take longer than a worker's lease.
import { once } from "node:events";
import { flushCompileCache } from "node:module";

const isWorker = process.argv[1]?.includes("apps/worker/");
await (isWorker
  ? import("../../../apps/worker/src/worker.ts")
  : import("../../../apps/api/src/server.ts"));
// Node would write it at an exit, which a killed process never reaches.
flushCompileCache();

// However the run ends, this process does not outlive it.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
if (!process.connected) process.exit(1);
process.send?.("loaded");
await once(process, "message");
