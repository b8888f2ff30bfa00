import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { checkoutPath, entryPoint } from "../../../apps/cli/src/host/checkout.ts";
import { waitUntil } from "../../../apps/cli/src/host/progress.ts";

const KEPT_OUTPUT = 2_000;
const START_SECONDS = 120;

interface Program {
  app: "api" | "worker";
  name: string;
  env: NodeJS.ProcessEnv;
  /** Whether a process that has just been started is now at work. */
  isUp(): Promise<boolean>;
  onOutput(text: string): void;
}

interface Life {
  child: ChildProcess;
  /** Resolves once it has loaded its code, or has ended. */
  loaded: Promise<unknown>;
  output: string;
  mayEnd: boolean;
}

const hasEnded = ({ child }: Life): boolean => child.exitCode !== null || child.signalCode !== null;

/** An API or a worker, as a real process that can be killed, frozen and started again. */
export class Supervised implements AsyncDisposable {
  /** The last words of each life that ended unasked, once it was up. */
  readonly crashes: string[] = [];
  readonly #program: Program;
  #current: Life | undefined;
  #standby: Life | undefined;

  constructor(program: Program) {
    this.#program = program;
  }

  /** Has a process load its code and stand by, so that the next start is quick. */
  async prepare(): Promise<Life> {
    this.#standby ??= this.#spawn();
    const life = this.#standby;
    await life.loaded;
    return life;
  }

  /** Tries again if the process gives up at once, as it does while Postgres is away. */
  async start(): Promise<void> {
    let life = await this.#release();
    const isUp = async (): Promise<boolean> => {
      if (hasEnded(life)) life = await this.#release();
      return (await this.#program.isUp().catch(() => false)) && !hasEnded(life);
    };
    if (!(await waitUntil(isUp, { seconds: START_SECONDS }))) {
      throw new Error(`${this.#program.name} did not start. It said:\n${life.output}`);
    }
    life.mayEnd = false;
    if (this.#program.app === "worker") void this.prepare();
  }

  stop(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    return end(this.#current, signal);
  }

  signal(signal: "SIGSTOP" | "SIGCONT"): void {
    this.#current?.child.kill(signal);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([end(this.#current, "SIGKILL"), end(this.#standby, "SIGKILL")]);
  }

  async #release(): Promise<Life> {
    const life = await this.prepare();
    this.#standby = undefined;
    this.#current = life;
    if (life.child.connected) life.child.send("go");
    return life;
  }

  #spawn(): Life {
    const { app, name, env, onOutput } = this.#program;
    const child = fork(entryPoint(app), {
      execArgv: ["--import", import.meta.resolve("./standby.ts")],
      env: { ...env, NODE_COMPILE_CACHE: checkoutPath("node_modules/.cache/faults") },
      silent: true,
    });
    const loaded = Promise.race([once(child, "message"), once(child, "exit")]);
    const life = { child, loaded, output: "", mayEnd: true };
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        life.output = (life.output + text).slice(-KEPT_OUTPUT);
        onOutput(text);
      });
    }
    child.on("exit", (code, signal) => {
      if (!life.mayEnd) this.crashes.push(`${name} ended with ${signal ?? code}: ${life.output}`);
    });
    return life;
  }
}

async function end(life: Life | undefined, signal: NodeJS.Signals): Promise<void> {
  if (!life) return;
  life.mayEnd = true;
  if (life.child.kill(signal)) await once(life.child, "exit");
}
