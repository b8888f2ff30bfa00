import { type MachineState, storable } from "@shellyard/protocol";
import { type ListeningPort, type Machine, machinesOf, type Sandbox } from "@shellyard/sandbox";
import type { Exercise } from "../format/exercise/exercise.ts";
import type { Values } from "../format/schema/template.ts";
import { brokenExercise } from "../shared/errors.ts";
import type { LiveState } from "./live-state.ts";
import { hostOf } from "./named-paths.ts";
import { targetOf } from "./port-target.ts";

type Page = NonNullable<MachineState["pages"]>[number];

const OWN_ADDRESSES: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

export function machineIn(sandbox: Sandbox, host: string): Machine {
  const machine = machinesOf(sandbox).find(({ name }) => name === host);
  if (!machine) throw brokenExercise(`The environment has no host named ${host}.`);
  return machine;
}

/** Whether a mark depends on what is running. */
export function looksAtLiveState({ checks }: Pick<Exercise, "checks">): boolean {
  return checks.some((check) => "process" in check || "port" in check || "service" in check);
}

/** Whether the same files and answers always get the same mark. */
export function isMarkedByFiles(exercise: Pick<Exercise, "checks">): boolean {
  return !looksAtLiveState(exercise) && !exercise.checks.some((check) => "cwd" in check);
}

/**
 * What runs on a sandbox's machines now. The only part of the checks that enters the sandbox is
 * their requests, which are made of `variables` and so hold no secret.
 */
export async function observe(
  sandbox: Sandbox,
  { checks }: Pick<Exercise, "checks">,
  variables: Values,
): Promise<LiveState> {
  async function stateOf(machine: Machine): Promise<MachineState> {
    const [processes, ports] = await Promise.all([machine.processes(), machine.system.ports()]);
    const asked = checks.flatMap((check) =>
      "port" in check && check.get && hostOf(check) === machine.name
        ? targetOf(check, variables)
        : [],
    );
    const pages = asked.map(({ port, path = "/" }) => getPage(machine, ports, port, path));
    return { processes, ports, pages: await Promise.all(pages) };
  }
  const named = async (machine: Machine) => [machine.name, await stateOf(machine)] as const;
  const [own, companions] = await Promise.all([
    stateOf(sandbox),
    Promise.all(sandbox.companions.values().map(named)),
  ]);
  return { ...own, cwd: sandbox.terminal.cwd, hosts: Object.fromEntries(companions) };
}

/** As `observe`, after a script that ran in place of the terminal's shell and ended in `cwd`. */
export async function observeAfterScript(
  sandbox: Sandbox,
  exercise: Pick<Exercise, "checks">,
  variables: Values,
  cwd: string,
): Promise<LiveState> {
  if (!looksAtLiveState(exercise)) return { cwd, processes: [] };
  const { processes, ...state } = await observe(sandbox, exercise, variables);
  return { ...state, cwd, processes: processes.filter(({ isShell }) => !isShell) };
}

async function getPage(
  machine: Machine,
  ports: ListeningPort[],
  port: number,
  path: string,
): Promise<Page> {
  const { address } = ports.find((listener) => listener.port === port) ?? {};
  if (!address) return { port, path, status: null, body: "" };
  // In HTTP/1.0, the body comes as it is and ends with the connection.
  const request = `GET ${path} HTTP/1.0\r\nHost: localhost:${port}\r\n\r\n`;
  const to = { port, address: OWN_ADDRESSES[address] ?? address };
  const answer = new TextDecoder().decode(await machine.system.exchange(to, Buffer.from(request)));
  const [, status, body = ""] = /^HTTP\/\S+ (\d{3}).*?(?:\r?\n\r?\n(.*))?$/s.exec(answer) ?? [];
  return { port, path, status: status ? Number(status) : null, body: storable(body) };
}
