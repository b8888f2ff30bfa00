import { isDeepStrictEqual } from "node:util";
import { WORKSPACE } from "@shellyard/protocol";
import type Docker from "dockerode";
import type { Result } from "../channel/messages.ts";
import { MIB, type SandboxLimits } from "../limits.ts";
import type { Shape } from "../types.ts";

export const LABELS = {
  lab: "shellyard.lab",
  worker: "shellyard.worker",
  shape: "shellyard.shape",
} as const;

export interface Blueprint {
  image: string;
  lab: string;
  worker: string;
  runtime: string | undefined;
  limits: SandboxLimits;
}

/** For the supervisor alone, unless the student is root. */
const CAPABILITIES = ["CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID"];
const CPU_PERIOD_US = 100_000;

export function specify(blueprint: Blueprint, shape: Shape): Docker.ContainerCreateOptions {
  const { image, lab, worker, runtime, limits } = blueprint;
  const isRoot = shape === "sysadmin";
  const own = isRoot ? "uid=0,gid=0" : "uid=1000,gid=1000";
  const fixed = (Name: string, value: number) => ({ Name, Soft: value, Hard: value });
  return {
    Image: image,
    Cmd: ["supervisor", shape],
    Hostname: "shellyard",
    Labels: { [LABELS.lab]: lab, [LABELS.worker]: worker, [LABELS.shape]: shape },
    // Standard input outlives an attach, so that a restarted worker can attach again.
    OpenStdin: true,
    StdinOnce: false,
    Tty: false,
    StopSignal: "SIGKILL",
    HostConfig: {
      ...(runtime && { Runtime: runtime }),
      Init: false,
      NetworkMode: "none",
      IpcMode: "private",
      ReadonlyRootfs: !isRoot,
      CapDrop: ["ALL"],
      CapAdd: isRoot ? [...CAPABILITIES, "AUDIT_WRITE", "FSETID"] : CAPABILITIES,
      SecurityOpt: ["no-new-privileges"],
      Memory: limits.memoryBytes,
      MemorySwap: limits.memoryBytes,
      CpuPeriod: CPU_PERIOD_US,
      CpuQuota: Math.round(limits.cpus * CPU_PERIOD_US),
      PidsLimit: limits.processes,
      ShmSize: 8 * MIB,
      Ulimits: [fixed("core", 0), ...(isRoot ? [fixed("fsize", limits.systemBytes)] : [])],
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
