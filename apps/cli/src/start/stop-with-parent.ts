// Preloaded into the API and the worker. If `shellyard start` is killed outright, they stop as they
// would have been told to, and so neither keep its port nor lose the students' files.
import { isMainThread } from "node:worker_threads";

if (isMainThread && process.channel) {
  process.once("disconnect", () => process.kill(process.pid, "SIGTERM"));
  process.channel.unref();
}
