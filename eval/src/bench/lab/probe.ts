// Loaded into the API and the worker. Idle until it is asked what memory they hold.
import { setImmediate as tick } from "node:timers/promises";

process.on("message", async () => {
  const { rss } = process.memoryUsage();
  // Twice, since finalizers free more for the second pass to find.
  for (const _ of [1, 2]) {
    globalThis.gc?.();
    await tick();
  }
  const { heapUsed, external } = process.memoryUsage();
  const handles = process.getActiveResourcesInfo().length;
  process.send?.({ rss, heap: heapUsed + external, handles });
});
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
