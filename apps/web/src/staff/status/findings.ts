import type { LabStatus } from "@shellyard/protocol";
import type { Tone } from "../../shared/ui/badge.tsx";
import { plural } from "../../shared/ui/format.ts";

interface Finding {
  tone: Tone;
  text: string;
}

export function describeService({ redis, queued, workers }: LabStatus): Finding {
  if (!redis)
    return {
      tone: "refuse",
      text: "Redis is not answering, so terminals cannot connect. Start it again.",
    };
  const open = workers.filter(({ draining }) => !draining);
  if (open.length === 0)
    return {
      tone: "refuse",
      text: "No worker is taking students, so no sandbox can start. Start one.",
    };
  const room = open.reduce(
    (sum, worker) => sum + Math.max(0, worker.capacity - worker.sessions),
    0,
  );
  if (room === 0)
    return {
      tone: "ask",
      text: `The lab is full, with ${plural(queued, "student")} in the queue.`,
    };
  return { tone: "run", text: `The lab is up, with room for ${plural(room, "more student")}.` };
}

/** Landlock is reported as working only when every worker has confirmed it. */
export function describeLandlock({ workers }: LabStatus): Finding {
  const without = workers.filter(({ landlock }) => landlock === false).map(({ name }) => name);
  if (without.length > 0) {
    const where = new Intl.ListFormat("en").format(without);
    return {
      tone: "refuse",
      text: `Landlock is missing on ${where}, so only the policy limits where the tutor writes in a sandbox. Approvals, protected paths and undo still work. It needs Linux 5.19 or later, with Landlock turned on.`,
    };
  }
  return workers.length > 0 && workers.every(({ landlock }) => landlock)
    ? { tone: "run", text: "Landlock holds on every worker." }
    : {
        tone: "neutral",
        text: "Not known yet. A worker finds out when its first student arrives.",
      };
}
