import { isDeepStrictEqual } from "node:util";
import { type Environment, WORKSPACE } from "@shellyard/protocol";
import type Docker from "dockerode";
import type { Result } from "../channel/messages.ts";
import { MIB, type SandboxLimits } from "../shared/limits.ts";
import type { MachinePlan } from "../shared/machine-plan.ts";

export const LABELS = {
  lab: "shellyard.lab",
  worker: "shellyard.worker",
  /** Shared by the containers and the network of one sandbox. */
  sandbox: "shellyard.sandbox",
  host: "shellyard.host",
  environment: "shellyard.environment",
} as const;

/** All that one container is made from. */
export interface ContainerSettings {
  lab: string;
  worker: string;
  runtime: string | undefined;
  /** The name of the sandbox that it is part of. */
  sandbox: string;
  environment: Environment;
  plan: MachinePlan;
  image: string;
  /**
   * The addresses of all the sandbox's machines, by host name. A sandbox with one machine has no
   * network.
   */
  addresses: ReadonlyMap<string, string> | undefined;
  limits: SandboxLimits;
}

/** For the supervisor alone, unless the student is root. */
const CAPABILITIES = ["CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID"];
/** The further capabilities that `su`, `useradd` and sshd need. */
const SYSTEM_CAPABILITIES = ["AUDIT_WRITE", "FSETID", "NET_BIND_SERVICE", "SYS_CHROOT"];
/** `seal-network` gives these up for good before the supervisor starts. */
const SEALING_CAPABILITIES = ["NET_ADMIN", "SETPCAP"];
const SUPERVISOR = "/usr/local/sbin/supervisor";
const CPU_PERIOD_US = 100_000;

export function specify(settings: ContainerSettings): Docker.ContainerCreateOptions {
  const alone = specifyAlone(settings);
  return settings.addresses ? withNetwork(alone, settings, settings.addresses) : alone;
}

export function isGvisor(runtime: string | undefined): boolean {
  return runtime?.includes("runsc") ?? false;
}

function specifyAlone(settings: ContainerSettings): Docker.ContainerCreateOptions {
  const { lab, worker, runtime, sandbox, environment, plan, image, limits } = settings;
  const isRoot = plan.user === "root";
  const own = isRoot ? "uid=0,gid=0" : "uid=1000,gid=1000";
  const fixed = (Name: string, value: number) => ({ Name, Soft: value, Hard: value });
  return {
    Image: image,
    // An administrator's image may name a user, a first program and a health check of its own.
    User: "0:0",
    Entrypoint: [SUPERVISOR],
    Cmd: [plan.user],
    Healthcheck: { Test: ["NONE"] },
    Hostname: plan.name,
    Labels: {
      [LABELS.lab]: lab,
      [LABELS.worker]: worker,
      [LABELS.sandbox]: sandbox,
      [LABELS.host]: plan.name,
      [LABELS.environment]: JSON.stringify(environment),
    },
    // Standard input outlives an attach, so that a restarted worker can attach again.
    OpenStdin: true,
    StdinOnce: false,
    Tty: false,
    StopSignal: "SIGKILL",
    HostConfig: {
      ...(runtime && { Runtime: runtime }),
      Init: false,
      NetworkMode: "none",
      // With no network, Docker leaves the machine's own name out, and sudo complains.
      ExtraHosts: plan.isWritable ? [`${plan.name}:127.0.1.1`] : [],
      IpcMode: "private",
      ReadonlyRootfs: !plan.isWritable,
      CapDrop: ["ALL"],
      CapAdd: plan.isWritable ? [...CAPABILITIES, ...SYSTEM_CAPABILITIES] : CAPABILITIES,
      SecurityOpt: plan.user === "sudo" ? [] : ["no-new-privileges"],
      Memory: limits.memoryBytes,
      MemorySwap: limits.memoryBytes,
      CpuPeriod: CPU_PERIOD_US,
      CpuQuota: Math.round(limits.cpus * CPU_PERIOD_US),
      PidsLimit: limits.processes,
      ShmSize: 8 * MIB,
      Ulimits: [fixed("core", 0), ...(plan.isWritable ? [fixed("fsize", limits.systemBytes)] : [])],
      Tmpfs: {
        [WORKSPACE]: `exec,${own},mode=755,size=${limits.workspaceBytes},nr_inodes=${limits.workspaceFiles}`,
        "/tmp": `exec,mode=1777,size=${limits.tmpBytes},nr_inodes=${limits.workspaceFiles}`,
        "/run": "exec,mode=755,size=8m,nr_inodes=2000",
        "/run/student": `${own},mode=700,size=4m,nr_inodes=200`,
        "/run/scratch": `${own},mode=700,size=16m,nr_inodes=2000`,
      },
      LogConfig: { Type: "none", Config: {} },
    },
  };
}

function withNetwork(
  { HostConfig, ...options }: Docker.ContainerCreateOptions,
  { sandbox, plan }: ContainerSettings,
  addresses: ReadonlyMap<string, string>,
): Docker.ContainerCreateOptions {
  const peers = [...addresses].filter(([name]) => name !== plan.name);
  const seal = ["/usr/local/sbin/seal-network", [...addresses.values()].join(",")];
  return {
    ...options,
    Entrypoint: [...seal, SUPERVISOR],
    HostConfig: {
      ...HostConfig,
      NetworkMode: sandbox,
      CapAdd: [...(HostConfig?.CapAdd ?? []), ...SEALING_CAPABILITIES],
      ExtraHosts: peers.map(([name, address]) => `${name}:${address}`),
      // Docker's resolver would forward unknown names to the host's. Pointing it inside the
      // container stops that.
      Dns: ["127.0.0.1"],
      DnsSearch: ["."],
      DnsOptions: ["timeout:1", "attempts:1"],
    },
    NetworkingConfig: {
      EndpointsConfig: { [sandbox]: { IPAMConfig: { IPv4Address: addresses.get(plan.name) } } },
    },
  };
}

/** Docker drops a limit that the kernel lacks, and creates the container all the same. */
export function droppedByEngine(asked: Docker.HostConfig, got: Docker.HostConfig): string[] {
  const keys = [
    "Memory",
    "CpuQuota",
    "PidsLimit",
    "NetworkMode",
    "ReadonlyRootfs",
    "Tmpfs",
  ] as const;
  return [...keys, ...(asked.Runtime ? (["Runtime"] as const) : [])].filter(
    (key) => !isDeepStrictEqual(asked[key], got[key]),
  );
}

/** The limits that the sandbox, looking at its own control groups, finds to be missing or wider. */
export function droppedByKernel(asked: SandboxLimits, seen: Result<"hello">["limits"]): string[] {
  const pageBytes = 64 * 1024;
  const most = {
    memoryBytes: asked.memoryBytes + pageBytes,
    processes: asked.processes,
    cpuQuota: Math.round(asked.cpus * CPU_PERIOD_US),
    workspaceBytes: asked.workspaceBytes + pageBytes,
  };
  return (Object.keys(most) as (keyof typeof most)[]).filter((key) => {
    const value = seen[key];
    return value !== null && (value <= 0 || value > most[key]);
  });
}
