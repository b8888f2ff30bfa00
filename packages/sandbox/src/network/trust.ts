import { OWN_HOST } from "@shellyard/protocol";
import { SandboxError } from "../shared/errors.ts";
import type { Machine } from "../shared/types.ts";

type Host = Pick<Machine, "name" | "run">;

/**
 * Has each machine make host keys of its own, and gives each the public ones of all. Companions
 * then let the student in from any of them. No private key leaves its machine.
 */
export async function introduce(machines: readonly Host[]): Promise<void> {
  const knownHosts = await Promise.all(machines.map((machine) => sshKeys(machine, "make")));
  const names = machines.map(({ name }) => name).join(" ");
  await Promise.all(
    machines.map((machine) =>
      sshKeys(machine, `trust ${machine.name === OWN_HOST ? "" : names}`, knownHosts.join("")),
    ),
  );
}

async function sshKeys(machine: Host, words: string, stdin = ""): Promise<string> {
  const { exitCode, output } = await machine.run({
    command: `session-keys ${words}`,
    stdin,
    user: "root",
  });
  if (exitCode === 0) return output;
  throw new SandboxError("launch", `ssh could not be set up on ${machine.name}: ${output.trim()}`);
}
