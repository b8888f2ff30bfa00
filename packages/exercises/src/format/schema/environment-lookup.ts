import {
  type Companion,
  ENVIRONMENT_LIMITS,
  type Environment,
  environmentFields,
  environmentName,
  SHIPPED_SOFTWARE,
  shippedEnvironment,
} from "@shellyard/protocol";
import { z } from "zod";
import { listOf } from "./list-of.ts";

export const ENVIRONMENT_SUFFIX = ".environment.yaml";

/** The environment that a name stands for, or why there is none. */
export type FindEnvironment = (name: string) => Environment | { fault: string };

export const findShipped: FindEnvironment = (name) =>
  shippedEnvironment(name) ?? {
    fault: `There is no environment named "${name}". Use one of ${SHIPPED_SOFTWARE.join(", ")}, or make it: on the Environments page, or as ${name}${ENVIRONMENT_SUFFIX} beside this exercise's folder.`,
  };

/** Finds a course's own environments, as well as those that ship. */
export function findOwn(own: readonly Environment[]): FindEnvironment {
  return (name) => own.find((environment) => environment.name === name) ?? findShipped(name);
}

const hostFields = environmentFields.shape.hosts.unwrap().element;
const companion = hostFields.extend({
  packages: listOf(hostFields.shape.packages.unwrap()).default([]),
  services: listOf(hostFields.shape.services.unwrap()).default([]),
});
const nameOf = (host: string | Companion): string => (typeof host === "string" ? host : host.name);

/** The fields of an exercise's front matter that say where it is done. */
export const environmentChoice = {
  environment: environmentName.optional().describe("Where it is done and checked."),
  hosts: listOf(
    z
      .array(z.union([companion.shape.name, companion]))
      .max(ENVIRONMENT_LIMITS.hosts)
      .refine(
        (hosts) => new Set(hosts.map(nameOf)).size === hosts.length,
        "must not name one twice",
      ),
  )
    .optional()
    .describe("All its companion hosts, in place of the environment's."),
};

/** A host that is only named is the environment's host of that name, or else has just sshd. */
export function chosenEnvironment(
  { environment = "base", hosts }: z.infer<z.ZodObject<typeof environmentChoice>>,
  find: FindEnvironment,
): ReturnType<FindEnvironment> {
  const found = find(environment);
  if ("fault" in found || !hosts) return found;
  const named = (name: string): Companion =>
    found.hosts.find((host) => host.name === name) ?? companion.parse({ name });
  return { ...found, hosts: hosts.map((host) => (typeof host === "string" ? named(host) : host)) };
}
