import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const KEPT_OUTPUT = 2_000;

/** Whether a program is installed, counting the folders that only root has on its PATH. */
export function isInstalled(program: string): boolean {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", "/usr/local/sbin"];
  return folders.some((folder) => existsSync(join(folder, program)));
}

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

/** Runs a program quietly. If it fails, the error holds the end of what it printed. */
export async function run(command: [string, ...string[]], options: RunOptions = {}): Promise<void> {
  const [program, ...args] = command;
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`\`${command.join(" ")}\` failed:\n${output.trim()}`);
}
