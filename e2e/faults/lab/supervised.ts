import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { entryPoint } from "../../../apps/cli/src/host/checkout.ts";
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

interface Run {
  child: ChildProcess;
  output: string;
  mayEnd: boolean;
}

const hasEnded = ({ child }: Run): boolean => child.exitCode !== null || child.signalCode !== null;

/** An API or a worker, as a real process that can be killed, frozen and started again. */
export class Supervised implements AsyncDisposable {
  /** The last output of each run that came up and then ended by itself. */
  readonly crashes: string[] = [];
  readonly #program: Program;
  #current: Run | undefined;

  constructor(program: Program) {
    this.#program = program;
  }

  /** Tries again if the process gives up at once, as it does while Postgres is away. */
  async start(): Promise<void> {
    let run = this.#spawn();
    const isUp = async (): Promise<boolean> => {
      if (hasEnded(run)) run = this.#spawn();
      return (await this.#program.isUp().catch(() => false)) && !hasEnded(run);
    };
    if (!(await waitUntil(isUp, { seconds: START_SECONDS }))) {
      throw new Error(`${this.#program.name} did not start. It said:\n${run.output}`);
    }
    run.mayEnd = false;
  }

  stop(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    return end(this.#current, signal);
  }

  signal(signal: "SIGSTOP" | "SIGCONT"): void {
    this.#current?.child.kill(signal);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop("SIGKILL");
  }

  #spawn(): Run {
    const { app, name, env, onOutput } = this.#program;
    const child = fork(entryPoint(app), {
      execArgv: ["--import", pathToFileURL(entryPoint("stop-with-parent")).href],
      env,
      silent: true,
    });
    const run = { child, output: "", mayEnd: true };
    this.#current = run;
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        run.output = (run.output + text).slice(-KEPT_OUTPUT);
        onOutput(text);
      });
    }
    child.on("exit", (code, signal) => {
      if (!run.mayEnd) this.crashes.push(`${name} ended with ${signal ?? code}: ${run.output}`);
    });
    return run;
  }
}

async function end(run: Run | undefined, signal: NodeJS.Signals): Promise<void> {
  if (!run) return;
  run.mayEnd = true;
  if (run.child.kill(signal)) await once(run.child, "exit");
}
