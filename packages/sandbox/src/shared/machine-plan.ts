import { type Companion, type Environment, OWN_HOST, type Service } from "@shellyard/protocol";

/** One container of an environment. */
export interface MachinePlan {
  name: string;
  user: Environment["user"];
  /** Whether its system files can change. */
  isWritable: boolean;
  services: readonly Service[];
  recipe: Pick<Environment, "software" | "packages" | "dockerfile" | "image">;
}

/** What `seal-network` and `session-keys` run. */
const NETWORK_PACKAGES = ["iproute2", "nftables", "openssh-client"];
const SSHD: Service = { name: "ssh", port: 22 };

/** The student's own machine, and then its companions. */
export function planMachines(environment: Environment): [MachinePlan, ...MachinePlan[]] {
  const { user, services, software, packages, dockerfile, image, hosts } = environment;
  const needs = [
    ...(user === "sudo" ? ["sudo"] : []),
    ...(hosts.length > 0 ? NETWORK_PACKAGES : []),
  ];
  const has = image || dockerfile ? "base" : software;
  const own: MachinePlan = {
    name: OWN_HOST,
    user,
    isWritable: user !== "student" || services.length > 0,
    services,
    recipe: { software, packages: withNeeds(has, packages, needs), dockerfile, image },
  };
  return [own, ...hosts.map(planCompanion)];
}

function planCompanion({ name, software, packages, sudo, services }: Companion): MachinePlan {
  const needs = [...NETWORK_PACKAGES, "openssh-server", ...(sudo ? ["sudo"] : [])];
  return {
    name,
    user: sudo ? "sudo" : "student",
    isWritable: true,
    services: services.some(({ name }) => name === SSHD.name) ? services : [SSHD, ...services],
    recipe: { software, packages: withNeeds(software, packages, needs) },
  };
}

/** `network`, and `admin` with it, has all that a machine may need. */
function withNeeds(software: Environment["software"], asked: string[], needs: string[]): string[] {
  const missing = software === "network" || software === "admin" ? [] : needs;
  return [...new Set([...asked, ...missing])].sort();
}
