import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DemoAccounts } from "@shellyard/db";
import { onTestFinished } from "vitest";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";
import { freePort } from "../apps/cli/src/host/ports.ts";

/** A way to start a lab. */
interface Starter {
  command: [string, ...string[]];
  cwd: string;
}

const NPM_START: Starter = { command: ["npm", "start", "--silent"], cwd: checkoutPath() };

/** One run of `npm start` or its like, in a process group of its own, as a terminal would give it. */
export class Run {
  /** All that it has printed so far. */
  output = "";
  /** The exit code, once it and every process that shares its output have gone. */
  readonly ended: Promise<number | null>;
  readonly #npm: ChildProcess;

  constructor(env: NodeJS.ProcessEnv, { command: [program, ...args], cwd }: Starter) {
    this.#npm = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
    for (const stream of [this.#npm.stdout, this.#npm.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        this.output += text;
        this.#npm.emit("output");
      });
    }
    this.ended = once(this.#npm, "close").then(([code]) => code);
  }

  /** Waits for some text, and fails if the run ends without it. */
  async printed(text: string): Promise<void> {
    while (!this.output.includes(text)) {
      const hasEnded = this.ended.then(() => true);
      const isOver = await Promise.race([hasEnded, once(this.#npm, "output").then(() => false)]);
      if (isOver) throw new Error(`npm start ended before "${text}":\n${this.output}`);
    }
  }

  signalNpm(signal: NodeJS.Signals): void {
    this.#npm.kill(signal);
  }

  /** With SIGINT, this is what Ctrl-C does. */
  signalGroup(signal: NodeJS.Signals): void {
    process.kill(-Number(this.#npm.pid), signal);
  }
}

export interface Lab {
  url: string;
  port: number;
  folder: string;
  /** Runs `npm start`. */
  run(env?: NodeJS.ProcessEnv): Run;
  /** Runs `npm start`, and waits until it says that the lab is ready. */
  start(env?: NodeJS.ProcessEnv): Promise<Run>;
  accounts(): Promise<DemoAccounts>;
}

/** A port and a data folder for the current test, with its own Postgres and Redis and no model. */
export async function newLab(starter = NPM_START): Promise<Lab> {
  const temporary = await mkdtempDisposable(join(tmpdir(), "shellyard-e2e-"));
  const folder = join(temporary.path, "my lab: data");
  const port = await freePort();
  const settings = {
    PORT: `${port}`,
    SHELLYARD_DATA: folder,
    SHELLYARD_POOL_SIZE: "1",
    SHELLYARD_SANDBOX_IMAGE: "",
    DATABASE_URL: "",
    REDIS_URL: "",
    OPENAI_BASE_URL: `http://127.0.0.1:${await freePort()}/v1`,
  };
  const runs: Run[] = [];
  onTestFinished(async () => {
    for (const run of runs) run.signalNpm("SIGTERM");
    await Promise.all(runs.map((run) => run.ended));
    await temporary.remove();
  });

  const run = (env: NodeJS.ProcessEnv = {}) => {
    const started = new Run({ ...settings, ...env }, starter);
    runs.push(started);
    return started;
  };
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    folder,
    run,
    async start(env) {
      const started = run(env);
      await started.printed("Press Ctrl-C");
      return started;
    },
    accounts: async () => JSON.parse(await readFile(join(folder, "demo-accounts.json"), "utf8")),
  };
}
