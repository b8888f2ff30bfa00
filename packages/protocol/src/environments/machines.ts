import { OWN_HOST } from "../shared/constants.ts";
import type { Environment } from "./environment.ts";

interface Machine {
  name: string;
  sudo: boolean;
}

/**
 * The machines as the policy sees them. Undefined for a single sandbox that is not for work as
 * root.
 */
export function policyMachinesOf({
  software,
  user,
  hosts,
}: Environment): { own: Machine; companions: Machine[] } | undefined {
  const hasSudo = user === "sudo" || (user === "root" && /^(?:admin|network)$/.test(software));
  if (!hasSudo && hosts.length === 0) return undefined;
  return {
    own: { name: OWN_HOST, sudo: hasSudo },
    companions: hosts.map(({ name, sudo }) => ({ name, sudo })),
  };
}
