import { prepare } from "@shellyard/exercises";
import { describeMistake, type Exercise } from "@shellyard/exercises/format";
import { restoreMachines, type Terminal } from "@shellyard/sandbox";
import { stopSignal } from "../host/stop-signal.ts";
import { explain, labCommand, USAGE } from "./lab.ts";
import { openSandboxes } from "./sandboxes.ts";
import { readExercises } from "./source.ts";

const CTRL_RIGHT_BRACKET = 0x1d;

export async function tryExercise(folder: string, seed: string): Promise<void> {
  const exercise = await readOne(folder);
  const signal = stopSignal();
  await using started = new AsyncDisposableStack();
  const sandboxes = await openSandboxes(started, { signal, poolSize: 1 });
  const start = await prepare(sandboxes, exercise, seed).catch((error: Error) => {
    throw new Error(explain(error));
  });
  const sandbox = await sandboxes.take(exercise.environment);
  await restoreMachines(sandbox, start.snapshot, { boots: start.boots });
  await sandbox.terminal.restart(start.directory);

  const ended = Promise.withResolvers<void>();
  const lab = labCommand({ sandboxes, sandbox, exercise, seed, start, quit: ended.resolve });
  sandbox.on("lab", async (use) => use.reply(await lab(use.args, use.signal)));
  sandbox.on("closed", (reason) => ended.reject(new Error(`The sandbox was lost: ${reason}`)));
  signal.addEventListener("abort", () => ended.resolve());
  signal.throwIfAborted();

  console.log(`${(await lab(["task"], signal)).text}\n${USAGE}\nCtrl-] also leaves.`);
  started.defer(attach(sandbox.terminal, ended.resolve));
  await ended.promise;
}

async function readOne(folder: string): Promise<Exercise> {
  const [found, ...others] = await readExercises(folder);
  if (!found || others.length > 0) {
    throw new Error(`${folder} holds ${others.length + 1} exercises. Name the folder of one.`);
  }
  if (!found.ok) throw new Error(found.mistakes.map(describeMistake).join("\n"));
  return found.exercise;
}

/** Connects this terminal to the sandbox's, and returns a function that disconnects them. */
function attach(terminal: Terminal, leave: () => void): () => void {
  const { stdin, stdout } = process;
  const resize = (): void => terminal.resize(stdout.columns || 80, stdout.rows || 24);
  terminal.on("output", (bytes) => stdout.write(bytes));
  stdout.on("resize", resize);
  resize();
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on("data", (keys: Buffer) =>
    keys.includes(CTRL_RIGHT_BRACKET) ? leave() : terminal.write(keys),
  );
  // Piped commands run to their end before the shell reaches this one.
  stdin.on("end", () => terminal.write("\nlab quit\n"));
  // The first prompt was printed before anyone was listening.
  terminal.write("\n");
  return () => {
    if (stdin.isTTY) stdin.setRawMode(false);
    stdin.destroy();
    stdout.write("\n");
  };
}
