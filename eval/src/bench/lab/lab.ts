import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createCourse, createUser, issueToken, labId, setMember } from "@shellyard/db";
import type { CourseRole, LabStatus } from "@shellyard/protocol";
import { connectEngine } from "@shellyard/sandbox";
import { createTestDatabase } from "@shellyard/testing/database";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { freePort } from "./free-port.ts";
import { Person } from "./person.ts";
import { answerAtOnce } from "./requests.ts";
import { startService } from "./service.ts";
import { until } from "./until.ts";

export type Lab = Awaited<ReturnType<typeof startLab>>;

const TOKEN_SECONDS = 86_400;
/** Longer than a worker takes to plan its pool, start a sandbox and report it. */
const SETTLE_MS = 5_000;

/**
 * An API and a worker with default settings, but for `settings`, on a database of their own. Only
 * the accounts are made behind the API's back.
 */
export async function startLab(cleanUp: AsyncDisposableStack, settings: NodeJS.ProcessEnv = {}) {
  const [{ db, url: DATABASE_URL, drop }, model, docker, port] = await Promise.all([
    createTestDatabase(),
    startScriptedModel({ otherwise: answerAtOnce }),
    connectEngine(),
    freePort(),
  ]);
  cleanUp.defer(drop);
  cleanUp.defer(model.close);
  const url = `http://127.0.0.1:${port}`;
  const label = [`shellyard.lab=${await labId(db)}`];
  const courseId = await createCourse(db, { title: "Unix from zero" });
  const env = {
    ...process.env,
    DATABASE_URL,
    PORT: `${port}`,
    OPENAI_BASE_URL: model.baseUrl,
    SHELLYARD_TOOL_MODE: "native",
    SHELLYARD_SECRET: randomUUID(),
    ...settings,
  };
  /** What the API and the worker have logged, and what the students have met. */
  const errors: string[] = [];
  const onError = (error: unknown): void => {
    if (errors.push(String(error)) <= 10) console.error(String(error));
  };
  const api = cleanUp.use(startService("api", env, onError));
  const worker = cleanUp.use(startService("worker", env, onError));

  let people = 0;
  const person = async (role: CourseRole = "student"): Promise<Person> => {
    const login = `${role}${++people}`;
    const { id } = await createUser(db, { login, name: login });
    await setMember(db, courseId, id, role);
    return new Person({ url, courseId, token: await issueToken(db, id, TOKEN_SECONDS), onError });
  };
  const instructor = await person("instructor");
  const isReady = async () => (await fetch(`${url}/readyz`).catch(() => undefined))?.ok ?? false;
  await until("the lab to start", () => {
    if (api.hasExited() || worker.hasExited()) throw new Error("The lab stopped as it started.");
    return isReady();
  });
  const warm = async (): Promise<number> => {
    const { workers } = await instructor.call<LabStatus>("GET", "/status");
    return Math.max(0, ...workers.map((each) => each.warm));
  };

  return {
    url,
    db,
    model,
    api,
    worker,
    errors,
    onError,
    instructor,
    person,
    people: (count: number) => Array.fromAsync({ length: count }, () => person()),
    /** Replaces the worker with one that remembers nothing. `worker` stays the first. */
    async restartWorker(): Promise<void> {
      await worker[Symbol.asyncDispose]();
      cleanUp.use(startService("worker", env, onError));
      await until("the new worker", isReady);
    },
    containers: () => docker.listContainers({ all: true, filters: { label } }),
    /** Chooses the environment of free practice. */
    choose: (name: string) => instructor.call("PUT", `/courses/${courseId}/environment`, { name }),
    /** Waits until the worker says that this many sandboxes are warm. */
    poolHolds: (count: number) =>
      until(`${count} warm sandboxes`, async () => (await warm()) >= count),
    /** Waits until the worker has stopped adding to its pool. */
    async poolSettles(): Promise<void> {
      for (let [before, now] = [-1, 0]; now !== before; [before, now] = [now, await warm()]) {
        await sleep(SETTLE_MS);
      }
    },
  };
}
