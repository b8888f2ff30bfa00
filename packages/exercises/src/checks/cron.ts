import { posix } from "node:path";
import type { ManifestEntry } from "@shellyard/sandbox";
import type { CheckOf } from "../format/schema/check-schema.ts";
import { timesOf } from "../format/schema/schedule.ts";
import { render, renderPattern } from "../format/schema/template.ts";
import { CRON_DIRECTORY, PASSWD, SYSTEM_CRONTAB } from "../machines/named-paths.ts";
import { brokenExercise } from "../shared/errors.ts";
import { entriesMatching, type Tree, textAt } from "../shared/tree.ts";
import { idOf } from "./accounts.ts";
import type { CheckContext, Finding } from "./context.ts";
import { testAll } from "./text.ts";

interface Job {
  times: string;
  user: string;
  command: string;
}

const USERS_CRONTABS = "/var/spool/cron/crontabs";
const NO_JOB = /^(#|$|[\w"']+\s*=)/;
const SCHEDULE = /^(@\w+|(?:\S+\s+){4}\S+)\s+(.+)$/;

export function judgeCron(check: CheckOf<"cron">, context: CheckContext): Finding {
  const jobs = jobsIn(context.now);
  const commands = jobs.map(({ command }) => command);
  const matched = testAll(renderPattern(check.cron, context.values), commands);
  const found = jobs.filter((_, index) => matched[index]);
  const user = check.user && render(check.user, context.values);
  const theirs = found.filter((job) => !user || job.user === user);
  const times = check.at && timesOf(render(check.at, context.values));
  if (check.at && !times) throw brokenExercise(`"${check.at}" gives no schedule that cron knows.`);
  const isScheduled = theirs.some((job) => !times || job.times === times);

  if (check.state === "absent") return isScheduled ? "The job is still scheduled." : undefined;
  if (isScheduled) return undefined;
  if (found.length === 0) return "Cron has no such job.";
  return theirs.length === 0 ? "The job runs as another user." : "The job runs at other times.";
}

/** The jobs that Debian's cron would load. It passes over a file whose name or rights are wrong. */
function jobsIn(tree: Tree): Job[] {
  const ownerOf = ({ owner }: ManifestEntry): number | undefined => owner?.[0];
  const systems = [SYSTEM_CRONTAB, `${CRON_DIRECTORY}/*`]
    .flatMap((pattern) => entriesMatching(tree, pattern))
    .filter((file) => /\/[\w-]+$/.test(file.path) && ownerOf(file) === 0 && !(file.mode & 0o22))
    .flatMap(({ path }) => parseCrontab(textAt(tree, path) ?? ""));
  const users = entriesMatching(tree, `${USERS_CRONTABS}/*`).flatMap((file) => {
    const user = posix.basename(file.path);
    const isSound = file.mode === 0o600 && [0, idOf(tree, PASSWD, user)].includes(ownerOf(file));
    return isSound ? parseCrontab(textAt(tree, file.path) ?? "", user) : [];
  });
  return [...systems, ...users].filter(({ user }) => idOf(tree, PASSWD, user) !== undefined);
}

/** Without `owner`, each line names its user. One bad line spoils a file, as does a missing newline. */
function parseCrontab(text: string, owner?: string): Job[] {
  const lines = text.split("\n").map((line) => line.trim());
  if (!NO_JOB.test(lines.at(-1) ?? "")) return [];
  const jobs: Job[] = [];
  for (const line of lines.filter((it) => !NO_JOB.test(it))) {
    const [, schedule = "", rest = ""] = SCHEDULE.exec(line) ?? [];
    const [, user = "", command = ""] = owner
      ? ["", owner, rest]
      : (/^(\S+)\s+(.+)/.exec(rest) ?? []);
    const times = timesOf(schedule);
    if (!times || !command) return [];
    jobs.push({ times, user, command });
  }
  return jobs;
}
