import type { TutorSandbox } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import type { Sandbox } from "@shellyard/sandbox";

export const HOME = "/root";
export const ENVIRONMENT = {
  HOME,
  PATH: "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
  TMPDIR: "/tmp",
};

const STATE = "/run/agentbench";
const LONGEST_OUTPUT = 800;
const KEPT_OUTPUT = 780;
const ENDS_AS_USER = /(?:^|&&|;|\n)\s*su - (\w+)\s*$/;

/** Each command gets a new bash, so this carries variables, functions and the directory over. */
const REMEMBER = `
source ${STATE}/variables 2>/dev/null
trap '{ set +eux; } 2>/dev/null; pwd > ${STATE}/cwd
  { declare -p $(compgen -v | grep -vE "^(BASH|PWD$|PPID$|SH|E?UID$|S?RANDOM$|SECONDS$|EPOCH|LINENO$|FUNCNAME$|GROUPS$|DIRSTACK$|_$)"); declare -f; } > ${STATE}/variables 2>/dev/null' EXIT
`;

export interface BenchmarkShell extends TutorSandbox {
  /** Where the task's start script left it. */
  cwd: string;
}

/** The sandbox as the benchmark's protocol has it: one lasting shell at home in `/root`, with short output. */
export async function openShell(sandbox: Sandbox, start = ""): Promise<BenchmarkShell> {
  await sandbox.run({ command: `mkdir ${STATE}; cd ${STATE}; touch variables cwd; chmod 666 *` });
  let launch = "bash -c";
  const run: TutorSandbox["run"] = async ({ command, cwd, signal }) => {
    const script = `${REMEMBER}eval ${quote(command)}`;
    const result = await sandbox.run({
      command: `${launch} ${quote(script)}`,
      cwd,
      signal,
      env: ENVIRONMENT,
      keepBackground: true,
    });
    const endedIn = Buffer.from(await sandbox.files.read(`${STATE}/cwd`).catch(() => []))
      .toString()
      .trim();
    return { ...result, cwd: endedIn || cwd, output: shortened(result.output) };
  };

  let { cwd } = await run({ command: start.replace(ENDS_AS_USER, ""), cwd: HOME });
  const user = ENDS_AS_USER.exec(start)?.[1];
  let home = HOME;
  if (user) {
    await sandbox.run({ command: `: > ${STATE}/variables` });
    launch = `runuser -u ${user} -- bash -c`;
    ({ cwd } = await run({ command: "cd", cwd: "/" }));
    home = cwd;
  }
  return { files: filesAtHome(sandbox, home), run, cwd };
}

export function shortened(output: string): string {
  if (output.length <= LONGEST_OUTPUT) return output;
  return `${output.slice(0, KEPT_OUTPUT)}\n[truncated because the output is too long]`;
}

/** The policy takes `~` for the workspace, so that is where it has to find the home's files. */
export function filesAtHome(sandbox: Sandbox, home: string): TutorSandbox["files"] {
  const real = (path: string) =>
    `${path}/`.startsWith(`${WORKSPACE}/`) ? home + path.slice(WORKSPACE.length) : path;
  return {
    lstat: (path) => sandbox.files.lstat(real(path)),
    list: (path) => sandbox.files.list(real(path)),
    read: (path, most) => sandbox.files.read(real(path), most),
  };
}
