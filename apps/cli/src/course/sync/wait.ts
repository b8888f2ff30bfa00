import { setTimeout as sleep } from "node:timers/promises";
import type { PushReport } from "@shellyard/protocol";
import { read } from "../../remote/api/client.ts";
import type { InCourse } from "../../remote/api/course.ts";
import { remark } from "../../remote/terminal/output.ts";

const POLL_MS = 500;
const REMINDER_MS = 15_000;
const MOST_NAMED = 3;

type Pending = PushReport["pending"];

/** Waits for the workers to build and verify, and says whether they were done by `deadline`. */
export async function waitForWorkers(
  inCourse: InCourse,
  pending: Pending,
  deadline: number,
): Promise<boolean> {
  const total = pending.environments.length + pending.exercises.length;
  let said = { left: -1, at: 0 };
  for (;;) {
    const left = await stillPending(inCourse, pending);
    if (left.length === 0) return true;
    if (Date.now() >= deadline) return false;
    if (left.length !== said.left || Date.now() - said.at > REMINDER_MS) {
      const names = left.slice(0, MOST_NAMED).join(", ") + (left.length > MOST_NAMED ? "…" : "");
      remark(`Verifying: ${total - left.length} of ${total} done. Waiting for ${names}`);
      said = { left: left.length, at: Date.now() };
    }
    await sleep(POLL_MS);
  }
}

async function stillPending({ routes, param }: InCourse, pending: Pending): Promise<string[]> {
  const environments = await read(routes.environments.$get({ param }));
  const exercises = await read(routes.exercises.$get({ param }));
  const building = environments.items.filter(({ state }) =>
    ["waiting", "building"].includes(state),
  );
  const verifying = exercises.items.filter(({ state }) => state === "verifying");
  return [
    ...pending.environments.filter((name) => building.some((it) => it.name === name)),
    ...pending.exercises.filter((slug) => verifying.some((it) => it.slug === slug)),
  ];
}
