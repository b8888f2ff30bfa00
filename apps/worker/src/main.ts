import { loggable } from "@shellyard/db";
import { readSettings } from "@shellyard/protocol";
import { startWorker } from "./worker.ts";

try {
  const worker = await startWorker(readSettings(process.env));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void worker.stop());
  if ((await worker.stopped) === "superseded") {
    throw new Error("Another worker has the same name. Give each its own SHELLYARD_WORKER_NAME.");
  }
  process.exit(0);
} catch (error) {
  const { message, code } = loggable(error);
  console.error(`The worker stopped. ${message ?? `Postgres failed with ${code}.`}`);
  process.exit(1);
}
