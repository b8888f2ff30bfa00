import { readSettings } from "@shellyard/protocol";
import { startApi } from "./server.ts";

try {
  const api = await startApi({ settings: readSettings(process.env) });
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void api.close().finally(() => process.exit()));
  }
} catch (error) {
  console.error(`The API cannot start. ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
