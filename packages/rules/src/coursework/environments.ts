import {
  asRoot,
  type Environment,
  type EnvironmentBuild,
  type EnvironmentCeiling,
  type EnvironmentView,
  type MachinesView,
  type ProfileName,
  SHIPPED_ENVIRONMENTS,
} from "@shellyard/protocol";

const { base } = SHIPPED_ENVIRONMENTS;

export const DEFAULT_CEILING: EnvironmentCeiling = { memoryMiB: 1_024, diskMiB: 256 };

/**
 * The environment of a session whose course or exercise names none. The `sysadmin` profile would be
 * of no use to an unprivileged user, so under it the student is root.
 */
export function defaultEnvironment(profile: ProfileName): Environment {
  return profile === "sysadmin" ? asRoot(base) : base;
}

/** The same machines with all the disk that the lab allows, and memory to hold it. */
export function withLargestDisk(
  environment: Environment,
  ceiling: EnvironmentCeiling,
): Environment {
  const diskMiB = Math.max(environment.diskMiB, ceiling.diskMiB, base.diskMiB);
  const more = diskMiB - environment.diskMiB;
  return { ...environment, diskMiB, memoryMiB: environment.memoryMiB + more };
}

export interface Refusal {
  field: keyof Environment;
  /** Whether an administrator could save it as it is. */
  forAdministrators: boolean;
  cause: string;
}

interface Circumstances {
  ceiling: EnvironmentCeiling;
  isAdmin: boolean;
  /** What the course has under that name. */
  before: Environment | undefined;
}

/** Why someone may not save an environment in a course. Empty if they may. */
export function environmentRefusals(
  wanted: Environment,
  { ceiling, isAdmin, before }: Circumstances,
): Refusal[] {
  const refusals: Refusal[] = [];
  // A build runs these as root, with the worker's own network.
  for (const [field, what] of [
    ["dockerfile", "a Dockerfile"],
    ["image", "a ready image"],
  ] as const) {
    if (isAdmin || wanted[field] === undefined || wanted[field] === before?.[field]) continue;
    const cause = `Only an administrator can give an environment ${what}. List Debian packages instead, or ask one.`;
    refusals.push({ field, forAdministrators: true, cause });
  }
  for (const [field, what] of [
    ["memoryMiB", "memory"],
    ["diskMiB", "disk"],
  ] as const) {
    if (wanted[field] <= ceiling[field]) continue;
    const cause = `${wanted[field]} MiB of ${what} is above this lab's ceiling of ${ceiling[field]} MiB. Ask for less, or have an administrator raise the ceiling.`;
    refusals.push({ field, forAdministrators: false, cause });
  }
  return refusals;
}

/**
 * One word for an environment's builds on all the workers. A student may land on any of them, so
 * the worst counts. `wanted` is whether the workers build it unasked, and `pending` whether a saved
 * change has yet to reach the students.
 */
export function buildState(
  environment: Environment,
  builds: Pick<EnvironmentBuild, "state">[],
  { wanted, pending }: { wanted: boolean; pending: boolean },
): EnvironmentView["state"] {
  // Every worker has the base environment from its start.
  if (environment.name === base.name) return "ready";
  const worst = (["failed", "building"] as const).find((bad) =>
    builds.some(({ state }) => state === bad),
  );
  if (worst) return worst;
  if (builds.length > 0) return pending ? "building" : "ready";
  return wanted ? "waiting" : "unused";
}

export function machinesViewOf({ name, user, hosts }: Environment): MachinesView {
  return { environment: name, user, hosts: hosts.map(({ name, sudo }) => ({ name, sudo })) };
}
