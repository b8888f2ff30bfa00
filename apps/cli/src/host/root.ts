import { createInterface } from "node:readline/promises";
import { checkoutPath } from "./checkout.ts";
import { FixableError } from "./fixable.ts";
import { isInstalled, run } from "./programs.ts";
import { type Launch, step } from "./progress.ts";

interface RootTask {
  /** Completes "Shellyard needs root to …". */
  purpose: string;
  /** The line of progress. */
  title: string;
  /** What the user can do in place of giving root. */
  otherwise: string;
  command: [string, ...string[]];
}

/** Runs a command as root: directly if we are root, and through sudo only with consent. */
export async function runAsRoot(task: RootTask, launch: Launch): Promise<void> {
  const isRoot = process.getuid?.() === 0;
  if (!isRoot) {
    if (!isInstalled("sudo") || !(launch.allowSudo || (await consents(task, launch)))) {
      const viaSudo = isInstalled("sudo") ? ", or allow sudo with `shellyard start --yes`" : "";
      throw new FixableError(
        `Shellyard needs root to ${task.purpose}.`,
        `${task.otherwise}${viaSudo}.`,
      );
    }
    // Any password prompt comes now, before progress lines could bury it.
    await run(["sudo", "true"], { signal: launch.signal }).catch((cause: unknown) => {
      throw new FixableError(`sudo did not let Shellyard ${task.purpose}.`, `${task.otherwise}.`, {
        cause,
      });
    });
  }
  const command: RootTask["command"] = isRoot ? task.command : ["sudo", ...task.command];
  await step(task.title, launch, () => run(command, { signal: launch.signal }));
}

/** Installs Debian packages. `what` names them in the user's words. */
export async function installPackages(
  what: string,
  packages: string[],
  launch: Launch,
): Promise<void> {
  if (!isInstalled("apt-get")) {
    throw new FixableError(`This machine lacks ${what}.`, "Install it, then try again.");
  }
  const task: RootTask = {
    purpose: `install ${what}`,
    title: `Installing ${what}`,
    otherwise: `Have an administrator run \`apt-get install ${packages.join(" ")}\``,
    command: ["sh", checkoutPath("infra/install-packages.sh"), ...packages],
  };
  await runAsRoot(task, launch);
}

async function consents({ purpose, command }: RootTask, { signal }: Launch): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  // Without terminal handling of its own, readline leaves Ctrl-C a signal like any other.
  const terminal = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(`Shellyard needs root to ${purpose}:\n  sudo ${command.join(" ")}\n`);
  process.stderr.write("Run this? [y/N] ");
  signal.addEventListener("abort", () => terminal.close(), { once: true });
  const answer = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  return /^y(es)?$/i.test(String(answer.value).trim());
}
