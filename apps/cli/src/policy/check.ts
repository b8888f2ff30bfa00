import { realpath, stat } from "node:fs/promises";
import type { Readable, Writable } from "node:stream";
import {
  type DecisionRequest,
  decide,
  guardrailFaults,
  PROFILE_NAMES,
  preview,
} from "@shellyard/policy";
import {
  environment,
  policyMachinesOf,
  SHIPPED_ENVIRONMENTS,
  WORKSPACE,
} from "@shellyard/protocol";
import { folderView } from "./folder-view.ts";
import { type Query, readQueries } from "./queries.ts";
import { report } from "./report.ts";

export interface CheckOptions {
  readonly workspace: string;
  readonly profile: string;
  readonly environment?: string;
  readonly host?: string[];
  readonly cwd?: string;
  readonly block?: string[];
  readonly readOnly?: string[];
  readonly allow?: string[];
  readonly ask?: string[];
  readonly deny?: string[];
  readonly json?: boolean;
}

interface Streams {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable;
}

/** Prints a decision for each command, and gives the exit code: 0 unless the options are wrong. */
export async function check(
  commands: readonly string[],
  options: CheckOptions,
  streams: Streams,
): Promise<number> {
  const setting = await settingFrom(options);
  if (typeof setting === "string") {
    streams.stderr.write(`${setting}\n`);
    return 1;
  }
  const queries: Iterable<Query> | AsyncIterable<Query> =
    commands.length > 0
      ? commands.map((command) => ({ command }))
      : readQueries(streams.stdin, options.json === true);

  for await (const query of queries) {
    if ("fault" in query) {
      const refusal = { decision: "refuse", rule: "cannot-judge", reason: query.fault };
      streams.stdout.write(`${options.json ? JSON.stringify(refusal) : query.fault}\n`);
      continue;
    }
    const cwd = (query.cwd ?? options.cwd)?.replace(/^~(?=\/|$)/, WORKSPACE);
    const judged = await decide({ ...setting, command: query.command, cwd });
    if (options.json) {
      const { decision, rule, reason, fragment, safer } = judged;
      streams.stdout.write(`${JSON.stringify({ decision, rule, reason, fragment, safer })}\n`);
    } else {
      const changes =
        judged.decision === "refuse" ? undefined : await preview(judged, setting.files);
      streams.stdout.write(report(query.command, judged, changes, streams.stdout));
    }
  }
  return 0;
}

/** What every decision shares, or a sentence that says what is wrong with the options. */
async function settingFrom(
  options: CheckOptions,
): Promise<Omit<DecisionRequest, "command"> | string> {
  const profile = PROFILE_NAMES.find((name) => name === options.profile);
  if (!profile)
    return `No profile is named "${options.profile}". Choose ${PROFILE_NAMES.join(", ")}.`;
  const folder = await realpath(options.workspace).catch(() => undefined);
  if (!folder || !(await stat(folder)).isDirectory()) {
    return `"${options.workspace}" is not a folder. Give --workspace one that exists.`;
  }
  const inWorkspace = (path: string): string =>
    `${path}/`.startsWith(`${folder}/`) ? WORKSPACE + path.slice(folder.length) : path;
  const { allow, ask, deny } = options;
  const blockedPaths = options.block?.map(inWorkspace);
  const readOnlyPaths = options.readOnly?.map(inWorkspace);
  const guardrails = { blockedPaths, readOnlyPaths, allow, ask, deny };
  const faults = guardrailFaults(guardrails);
  if (faults.length > 0) return faults.join("\n");
  const machines = machinesFrom(options);
  if (typeof machines === "string") return machines;
  return { workspace: WORKSPACE, profile, guardrails, machines, files: folderView(folder) };
}

function machinesFrom({
  environment: name = "base",
  host = [],
}: CheckOptions): DecisionRequest["machines"] | string {
  const shipped = Object.values(SHIPPED_ENVIRONMENTS).find((each) => each.name === name);
  if (!shipped) {
    return `No environment is named "${name}". Choose ${Object.keys(SHIPPED_ENVIRONMENTS).join(", ")}.`;
  }
  const further = new Set(host).difference(new Set(shipped.hosts.map((each) => each.name)));
  const hosts = [...shipped.hosts, ...[...further].map((each) => ({ name: each, sudo: true }))];
  const { data, error } = environment.safeParse({ ...shipped, hosts });
  return data ? policyMachinesOf(data) : `--host: ${error.issues[0]?.message}`;
}
