import type { EnvironmentView, ShippedSoftware } from "@shellyard/protocol";

export const SOFTWARE: Record<ShippedSoftware, string> = {
  base: "The shell, editors, git, Python and the everyday tools.",
  build: "Adds gcc, gdb, strace and valgrind.",
  network: "Adds the network tools, sshd and a web server.",
  admin: "Adds cron, logs and a service manager to those of network.",
};

/** What an environment holds, in a line. */
export function contentsOf({ own, definition }: EnvironmentView): string {
  const { software, packages, dockerfile, image } = definition;
  if (!own) return SOFTWARE[software];
  const added = [...(dockerfile ? ["a Dockerfile"] : []), ...packages];
  return `${image ?? software}${added.length > 0 ? `, with ${added.join(", ")}` : ""}`;
}
