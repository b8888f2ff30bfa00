import { MIB, type SandboxLimits } from "../shared/limits.ts";
import type { Trouble } from "../shared/types.ts";

export function describeTrouble(kind: Trouble["kind"], limits: SandboxLimits): Trouble {
  const messages = {
    processes:
      `Your sandbox reached its limit of ${limits.processes} processes, so new commands may not ` +
      "start. Press Ctrl-C, or reset the sandbox to stop them all.",
    memory:
      `Your sandbox ran out of its ${size(limits.memoryBytes)} of memory, so the program that ` +
      "used the most was stopped.",
    disk:
      `Your disk is full: the workspace holds ${size(limits.workspaceBytes)} in up to ` +
      `${limits.workspaceFiles} files, and /tmp ${size(limits.tmpBytes)}. ` +
      "Find what is large with `du -sh * /tmp`, and delete it.",
  };
  return { kind, message: messages[kind] };
}

export function describeGrowth(limits: SandboxLimits): Trouble {
  return {
    kind: "disk",
    message:
      `The files outside your workspace have grown past ${size(limits.systemBytes)}, so your ` +
      "programs were stopped. Delete what you added: at twice that size the sandbox is replaced.",
  };
}

function size(bytes: number): string {
  return `${Math.round(bytes / MIB)} MiB`;
}
