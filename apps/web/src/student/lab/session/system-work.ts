import type { MachinesView } from "@shellyard/protocol";

/** The work outside the workspace that a student's machines can hold, if any. */
export function systemWorkOn(machines: MachinesView | null): string | undefined {
  if (!machines) return undefined;
  const { user, hosts } = machines;
  const names = new Intl.ListFormat("en").format(hosts.map(({ name }) => name));
  const kinds = [
    ...(user === "student" ? [] : ["your changes to system files, users, packages and jobs"]),
    ...(names ? [`all your files and changes on ${names}`] : []),
  ];
  return kinds.join(", and ") || undefined;
}
