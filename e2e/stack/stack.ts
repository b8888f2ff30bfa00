import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createCourse, createUser, issueToken, labId, setMember } from "@shellyard/db";
import type { CourseRole } from "@shellyard/protocol";
import { connectEngine } from "@shellyard/sandbox";
import { createTestDatabase } from "@shellyard/testing/database";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { vi } from "vitest";
import { entryPoint } from "../../apps/cli/src/host/checkout.ts";
import { freePort } from "../../apps/cli/src/host/ports.ts";
import { Person } from "./person.ts";

export type Stack = Awaited<ReturnType<typeof startStack>>;

/** An API or a worker, as a process that a test can stop, freeze or kill. */
export interface Service {
  process: ChildProcess;
  /** Sends the signal and waits for the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/**
 * An API and a worker on a database of their own, with one course and a scripted model. With
 * `model: false` no model answers, so the built-in tutor does.
 */
export async function startStack(options: { env?: NodeJS.ProcessEnv; model?: false } = {}) {
  const [database, model, docker] = await Promise.all([
    createTestDatabase(),
    startScriptedModel(),
    connectEngine(),
  ]);
  const { db } = database;
  const label = [`shellyard.lab=${await labId(db)}`];
  const courseId = await createCourse(db, { title: "Unix from zero" });
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const modelUrl =
    options.model === false ? `http://127.0.0.1:${await freePort()}/v1` : model.baseUrl;
  const services: Service[] = [];
  let people = 0;

  const start = (app: "api" | "worker", env: NodeJS.ProcessEnv = {}): Service => {
    const service = spawnService(app, {
      PORT: `${port}`,
      DATABASE_URL: database.url,
      OPENAI_BASE_URL: modelUrl,
      SHELLYARD_TOOL_MODE: "native",
      SHELLYARD_MONITOR: "false",
      SHELLYARD_SECRET: "a key for tests, which protects nothing",
      SHELLYARD_WORKER_NAME: "first",
      SHELLYARD_POOL_SIZE: "1",
      ...options.env,
      ...env,
    });
    services.push(service);
    return service;
  };
  const ready = (at = url) =>
    vi.waitUntil(
      () =>
        fetch(`${at}/readyz`).then(
          (reply) => reply.ok,
          () => false,
        ),
      90_000,
    );
  const containers = () => docker.listContainers({ all: true, filters: { label } });
  const networks = () => docker.listNetworks({ filters: { label } });

  const [api, worker] = [start("api"), start("worker")];
  await ready();
  return {
    url,
    db,
    docker,
    model,
    courseId,
    api,
    worker,
    start,
    ready,
    /** This lab's containers, running or not. */
    containers,
    networks,

    /** A new member of the course, logged in. */
    async person(role: CourseRole = "student", login = `${role}${++people}`): Promise<Person> {
      const password = `${login} has a password`;
      const name = login.replace(
        /^(.)(\D*)/,
        (_all, first, rest) => `${first.toUpperCase()}${rest} `,
      );
      const { id } = await createUser(db, { login, name, password });
      await setMember(db, courseId, id, role);
      return new Person({
        url,
        courseId,
        id,
        login,
        password,
        token: await issueToken(db, id, 3_600),
      });
    },

    async stop(): Promise<void> {
      await Promise.all(services.map((service) => service.stop("SIGKILL")));
      const left = await containers();
      await Promise.allSettled(
        left.map(({ Id }) => docker.getContainer(Id).remove({ force: true })),
      );
      await Promise.allSettled((await networks()).map(({ Id }) => docker.getNetwork(Id).remove()));
      for (const { RepoTags } of await docker.listImages({ filters: { label } })) {
        await Promise.allSettled((RepoTags ?? []).map((name) => docker.getImage(name).remove()));
      }
      await Promise.all([model.close(), database.drop()]);
    },
  };
}

function spawnService(app: "api" | "worker", env: NodeJS.ProcessEnv): Service {
  const child = spawn(process.execPath, [entryPoint(app)], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "inherit"],
  });
  const exited = once(child, "exit").then(([code]) => code);
  return {
    process: child,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
