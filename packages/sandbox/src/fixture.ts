import { randomUUID } from "node:crypto";
import { asRoot, matchShellWidths, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import xterm from "@xterm/headless";
import { afterAll, expect } from "vitest";
import {
  connectEngine,
  ensureSandboxImage,
  type HostOptions,
  type Machine,
  type Sandbox,
  SandboxHost,
  type Screen,
  type TypedCommand,
} from "./index.ts";

export const docker = await connectEngine();
export const image = process.env.SHELLYARD_SANDBOX_IMAGE || (await ensureSandboxImage(docker));
const runtime = process.env.SHELLYARD_RUNTIME || undefined;

export const AS_ROOT = asRoot(SHIPPED_ENVIRONMENTS.base);

/** A lab of the test file's own. Whatever its hosts start is removed after the file's tests. */
export function testLab(): (options?: Partial<HostOptions>) => SandboxHost {
  const lab = `test-${randomUUID()}`;
  const hosts: SandboxHost[] = [];
  const owners: { lab: string; worker: string }[] = [];
  afterAll(async () => {
    await Promise.all(hosts.map((host) => host.close()));
    for (const owner of owners)
      await new SandboxHost({ docker, image, ...owner }).removeLeftovers();
  });
  return (options) => {
    const owner = { lab: options?.lab ?? lab, worker: options?.worker ?? "one" };
    const host = new SandboxHost({ docker, image, runtime, ...owner, ...options });
    hosts.push(host);
    owners.push(owner);
    return host;
  };
}

/** Runs a script that has to succeed, and returns what it printed. */
export async function sh(sandbox: Machine, command: string): Promise<string> {
  const { exitCode, output } = await sandbox.run({ command: `set -e\n${command}` });
  if (exitCode !== 0) throw new Error(`${command}\nexited with ${exitCode}: ${output}`);
  return output;
}

export async function processNames(sandbox: Sandbox): Promise<string[]> {
  return (await sandbox.processes()).filter(({ state }) => state !== "Z").map(({ name }) => name);
}

/** Types a line, and waits for the record of it. */
export function enter(sandbox: Sandbox, line: string): Promise<TypedCommand> {
  const recorded = new Promise<TypedCommand>((resolve) =>
    sandbox.terminal.once("command", resolve),
  );
  sandbox.terminal.write(`${line}\r`);
  return recorded;
}

/** What a browser's terminal would hold after drawing a screen and the output that follows it. */
export async function draw(
  { bytes, cols, rows }: Omit<Screen, "offset">,
  ...later: Uint8Array[]
): Promise<xterm.Terminal> {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  matchShellWidths(terminal.unicode);
  await new Promise<void>((resolve) => terminal.write(Buffer.concat([bytes, ...later]), resolve));
  return terminal;
}

export function visibleText(terminal: xterm.Terminal): string {
  const { active } = terminal.buffer;
  const line = (row: number) =>
    active
      .getLine(active.baseY + row)
      ?.translateToString()
      .trimEnd();
  return Array.from({ length: terminal.rows }, (_, row) => line(row))
    .join("\n")
    .trimEnd();
}

export async function expectScreen(sandbox: Sandbox, pattern: RegExp): Promise<void> {
  const text = async () => visibleText(await draw(await sandbox.terminal.screen()));
  await expect.poll(text, { interval: 20 }).toMatch(pattern);
}

export function companion(sandbox: Sandbox, name = "server"): Machine {
  const machine = sandbox.companions.get(name);
  if (!machine) throw new Error(`The sandbox has no host named ${name}.`);
  return machine;
}

/** Long enough to build an image on a slow machine. */
export const BUILD_MS = 600_000;
