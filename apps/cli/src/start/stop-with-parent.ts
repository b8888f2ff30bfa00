// Preloaded into a child that must stop, as it would have been told to, once its parent lets go of
// it or is killed outright. So the API keeps no port, and the worker loses no student's files.
import { isMainThread } from "node:worker_threads";

function stop(): void {
  // Windows has no signal that a process could handle, so the handlers are called directly.
  if (!process.emit("SIGTERM", "SIGTERM")) process.kill(process.pid, "SIGTERM");
}

if (isMainThread && process.send) {
  if (!process.connected) stop();
  process.once("disconnect", stop);
  process.channel?.unref();
}
