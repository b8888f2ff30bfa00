import { randomBytes } from "node:crypto";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  connect,
  createCourse,
  createUser,
  type Db,
  findWorker,
  issueToken,
  migrate,
  setMember,
} from "@shellyard/db";
import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { connectEngine, SandboxHost } from "@shellyard/sandbox";
import type Docker from "dockerode";
import { acquireEngine } from "../../../apps/cli/src/engine/engine.ts";
import { Images } from "../../../apps/cli/src/engine/images.ts";
import { readEnvFile } from "../../../apps/cli/src/host/env-file.ts";
import { freePort } from "../../../apps/cli/src/host/ports.ts";
import type { Launch } from "../../../apps/cli/src/host/progress.ts";
import { baseSoftware } from "../../../packages/sandbox/src/images/base.ts";
import { startJobModel } from "../students/jobs.ts";
import { chooseEnclosure } from "./enclosures.ts";
import { type Engine, startEngine } from "./engines.ts";
import { type Store, startStore } from "./stores.ts";
import { Supervised } from "./supervised.ts";

const NAMES = ["first", "second"];
const POOL_SIZE = 1;

export interface Machine {
  name: string;
  engine: Engine;
  worker: Supervised;
}

/** Two API processes and two workers, each on an engine of its own, with two courses. */
export interface Lab extends AsyncDisposable {
  db: Db;
  courseId: string;
  /** For the students who have a companion. */
  networkCourseId: string;
  postgres: Store;
  redis: Store;
  apis: { url: string; process: Supervised }[];
  machines: Machine[];
  /** Adds a student to a course, the first unless told, and returns their token. */
  enrol(login: string, courseId?: string): Promise<string>;
}

interface LabOptions {
  /** Places on each worker. */
  capacity: number;
  launch: Launch;
  /** Called with all that the API processes and the workers print. */
  onOutput?(text: string): void;
}

export async function startLab({ capacity, launch, onOutput }: LabOptions): Promise<Lab> {
  await using started = new AsyncDisposableStack();
  const { postgres, redis, engines, sandboxImage } = await layGround(started, launch);
  await migrate(postgres.url);
  const { db } = started.adopt(connect(postgres.url, { poolSize: 4 }), ({ close }) => close());
  const courseId = await createCourse(db, { title: "Unix from zero" });
  const networkCourseId = await createCourse(db, { title: "Remote machines" });
  const model = started.adopt(await startJobModel(), ({ close }) => close());

  const supervise = (
    app: "api" | "worker",
    name: string,
    own: NodeJS.ProcessEnv,
    isUp: () => Promise<boolean>,
  ): Supervised => {
    const env = {
      DATABASE_URL: postgres.url,
      REDIS_URL: redis.url,
      OPENAI_BASE_URL: model.baseUrl,
      SHELLYARD_TOOL_MODE: "native",
      SHELLYARD_MODEL_WAIT_SECONDS: "3",
      SHELLYARD_SANDBOX_IMAGE: sandboxImage,
      SHELLYARD_CAPACITY: `${capacity}`,
      SHELLYARD_POOL_SIZE: `${POOL_SIZE}`,
      ...own,
    };
    const program = {
      app,
      name: `the ${name} ${app}`,
      env,
      isUp,
      onOutput: onOutput ?? (() => {}),
    };
    return started.use(new Supervised(program));
  };

  const apis = await Array.fromAsync(NAMES, async (name) => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const isUp = async () => (await fetch(`${url}/healthz`)).ok;
    return { url, process: supervise("api", name, { PORT: `${port}` }, isUp) };
  });
  const machines = engines.map(({ name, engine }) => {
    const own = { SHELLYARD_WORKER_NAME: name, DOCKER_HOST: engine.host };
    return { name, engine, worker: supervise("worker", name, own, hasNewLife(db, name)) };
  });
  const processes = [...apis.map((api) => api.process), ...machines.map(({ worker }) => worker)];
  await Promise.all(processes.map((process) => process.start()));

  const enrol = async (login: string, course = courseId): Promise<string> => {
    const { id } = await createUser(db, { login, name: login, password: randomId() });
    await setMember(db, course, id, "student");
    return issueToken(db, id, 86_400);
  };
  const all = started.move();
  const stop = () => all.disposeAsync();
  return {
    db,
    courseId,
    networkCourseId,
    postgres,
    redis,
    apis,
    machines,
    enrol,
    [Symbol.asyncDispose]: stop,
  };
}

/** Postgres, Redis and the engines. Whatever it starts goes on `started`, also if it then fails. */
async function layGround(started: AsyncDisposableStack, launch: Launch) {
  const { DOCKER_HOST } = { ...readEnvFile(), ...process.env };
  const given = started.use(await acquireEngine(DOCKER_HOST || undefined, launch));
  const outer = await connectEngine(given.host);
  const images = new Images(outer, launch);
  const { path } = started.use(await mkdtempDisposable(join(tmpdir(), "shellyard-faults-")));
  const plan = { outer, images, run: `faults-${randomId()}`, folder: path, signal: launch.signal };
  const sandboxImage = await images.sandbox();

  const startEngines = async () => {
    const enginePlan = {
      ...plan,
      images: await imagesOfClass(outer, sandboxImage, plan.run),
      enclose: await chooseEnclosure(outer, images, path),
    };
    // One after the other, so that the second gets its images from the first.
    return Array.fromAsync(NAMES, async (name) => ({
      name,
      engine: started.use(await startEngine(enginePlan, name)),
    }));
  };
  const store = async (kind: "postgres" | "redis") => started.use(await startStore(plan, kind));
  const work = [store("postgres"), store("redis"), startEngines()] as const;
  // Even after one failure the rest must settle, or a container could start after the clean-up.
  await Promise.allSettled(work);
  const [postgres, redis, engines] = await Promise.all(work);
  return { postgres, redis, engines, sandboxImage };
}

/** The engines have no network to build with, so they get the images of `network` ready made. */
async function imagesOfClass(docker: Docker, image: string, lab: string): Promise<string[]> {
  const host = new SandboxHost({ docker, image, lab, worker: "images" });
  await using started = new AsyncDisposableStack();
  const sandbox = started.adopt(await host.take(SHIPPED_ENVIRONMENTS.network), (it) =>
    it.destroy(),
  );
  const { Config } = await docker.getContainer(sandbox.id).inspect();
  return [image, await baseSoftware(docker, image), Config.Image];
}

/** Tells when a worker has put itself on record afresh. */
function hasNewLife(db: Db, name: string): () => Promise<boolean> {
  let known: string | undefined;
  return async () => {
    const before = known;
    known = (await findWorker(db, name))?.life;
    return known !== before;
  };
}

function randomId(): string {
  return randomBytes(4).toString("hex");
}
