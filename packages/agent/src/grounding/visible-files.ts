import { posix } from "node:path";
import { type FileView, quote } from "@shellyard/policy";
import type { Guardrails } from "@shellyard/protocol";
import { judge } from "../gate/judge.ts";
import { inWorkspace } from "../paths.ts";

/** The guardrails' limits on place, without their rules about programs. */
export function placesOnly(guardrails: Guardrails): Guardrails {
  const profile = guardrails.profile === "sysadmin" ? "sysadmin" : "beginner";
  return { ...guardrails, profile, allow: [], ask: [], deny: [] };
}

async function mayLookAt(path: string, guardrails: Guardrails, files: FileView): Promise<boolean> {
  const { decision } = await judge(`ls ${quote(path)}`, ".", placesOnly(guardrails), files);
  return decision !== "refuse";
}

/** The files as a proposer may see them: a blocked or outside path is simply not there. */
export function visibleFiles(files: FileView, guardrails: Guardrails): FileView {
  const visible = (path: string) => mayLookAt(posix.normalize(path), guardrails, files);
  // A survey looks at hundreds of paths, so the policy is spared those that it could not refuse.
  const plain = (path: string) =>
    guardrails.blockedPaths.length === 0 && inWorkspace(posix.normalize(path));
  return {
    lstat: async (path) => (plain(path) || (await visible(path)) ? files.lstat(path) : undefined),
    list: async (path) => ((await visible(path)) ? files.list(path) : []),
    read: async (path, most) => ((await visible(path)) ? files.read(path, most) : new Uint8Array()),
  };
}
