import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { checkoutPath, entryPoint } from "../../apps/cli/src/host/checkout.ts";
import type { Person } from "../stack/person.ts";

const SHELLYARD = [process.execPath, entryPoint("cli")];
const POLLING = { timeout: 45_000, interval: 20 };

/** Someone with a home folder of their own, and with `person`'s token in their environment. */
export function userAtTerminal(person?: Person) {
  const home = mkdtempSync(join(tmpdir(), "shellyard-user-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_CONFIG_HOME: home,
    TERM: "xterm-256color",
    NO_COLOR: "1",
    // Each test starts the program several times.
    NODE_COMPILE_CACHE: checkoutPath("node_modules/.cache/node"),
    ...(person && { SHELLYARD_URL: person.account.url, SHELLYARD_TOKEN: person.account.token }),
  };

  function launch([program = "", ...args]: string[], more: NodeJS.ProcessEnv = {}) {
    const child = spawn(program, args, { cwd: home, env: { ...env, ...more } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text) => {
        printed[name] += text;
      });
    }
    // The program may leave before it has read its input.
    child.stdin.on("error", () => {});
    const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
    let seen = 0;
    /** Waits for text that comes after the last text waited for. */
    const shows = async (wanted: string): Promise<void> => {
      await vi.waitFor(() => {
        const at = printed.stdout.indexOf(wanted, seen);
        if (at < 0) throw new Error(`No "${wanted}" in ${JSON.stringify(printed)}`);
        seen = at + wanted.length;
      }, POLLING);
    };
    return { child, printed, ended, shows, type: (keys: string) => child.stdin.write(keys) };
  }

  function run(
    args: string[],
    { input = "", env }: { input?: string; env?: NodeJS.ProcessEnv } = {},
  ) {
    const { child, ended } = launch([...SHELLYARD, ...args], env);
    child.stdin.end(input);
    return ended;
  }

  return {
    home,
    run,
    start: (args: string[]) => launch([...SHELLYARD, ...args]),

    /** The JSON lines of a command that must succeed. */
    async json(args: string[], input?: string) {
      const { status, stdout, stderr } = await run([...args, "--json"], { input });
      if (status !== 0) throw new Error(`${args.join(" ")} exited ${status}: ${stderr}`);
      return stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
    },

    /** Runs it in a real pseudo-terminal of 100 by 30, whose modes are compared afterwards. */
    async inTerminal(args: string[]) {
      const command = [...SHELLYARD, ...args].map((word) => `'${word}'`).join(" ");
      const script = `stty cols 100 rows 30; modes=$(stty -g)
        sh -c 'echo "pid $$ on $(tty)."; exec "$@"' sh ${command}; status=$?
        [ "$(stty -g)" = "$modes" ] && echo "exit $status, with the terminal restored"`;
      const terminal = launch(["script", "-qc", script, "/dev/null"]);
      await terminal.shows(".\r\n");
      const [, pid, device = ""] = /pid (\d+) on (\S+)\./.exec(terminal.printed.stdout) ?? [];
      return {
        ...terminal,
        pid: Number(pid),
        resize: (cols: number, rows: number) =>
          launch(["stty", "-F", device, "cols", `${cols}`, "rows", `${rows}`]).ended,
        exits: (status: number) => terminal.shows(`exit ${status}, with the terminal restored`),
      };
    },
  };
}
