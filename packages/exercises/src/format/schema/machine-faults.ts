import { isDeepStrictEqual } from "node:util";
import { type Environment, OWN_HOST } from "@shellyard/protocol";
import { type Files, SETUP } from "../files/files.ts";
import type { Check, FileCheck } from "./check-schema.ts";
import { type FieldFault, type FieldPath, fault } from "./issues.ts";
import { timesOf } from "./schedule.ts";
import { placeholdersIn } from "./template.ts";

const ROOT_SETUP = /^(?:root|hosts\/([^/]+))\.sh$/;

interface Subject {
  checks: readonly Check[];
  keys: readonly string[];
  files: Files;
  environment: Environment;
  namesEnvironment: boolean;
}

/** The scripts that set machines up as root: the student's own first, and then the companions. */
export function rootSetups({
  checks,
  files,
  namesEnvironment,
}: Pick<Subject, "checks" | "files" | "namesEnvironment">): { host: string; file: string }[] {
  const checkScripts = checks.flatMap((check) => ("script" in check ? check.script : []));
  return [...files.keys()]
    .filter((file) => namesEnvironment && ROOT_SETUP.test(file) && !checkScripts.includes(file))
    .map((file) => ({ host: ROOT_SETUP.exec(file)?.[1] ?? OWN_HOST, file }))
    .sort((a, b) => Number(b.host === OWN_HOST) - Number(a.host === OWN_HOST));
}

export function hasSetup(subject: Pick<Subject, "checks" | "files" | "namesEnvironment">): boolean {
  return subject.files.has(SETUP) || rootSetups(subject).length > 0;
}

/**
 * Whether two versions set up the same machines. It compares their scripts, since the results, such
 * as logs and password hashes, differ on every run.
 */
export function setsUpAlike(one: Subject, other: Subject): boolean {
  const recipe = (version: Subject) => ({
    environment: version.environment.name,
    scripts: rootSetups(version).map(({ file }) => [file, version.files.get(file)]),
  });
  return isDeepStrictEqual(recipe(one), recipe(other));
}

/** What an exercise asks of its machines that its environment cannot give. */
export function machineFaults(subject: Subject): FieldFault[] {
  const { user, services, hosts, name } = subject.environment;
  const names = [OWN_HOST, ...hosts.map((host) => host.name)];
  const noSuch = (host: string): string =>
    `names the host "${host}", but the hosts here are ${names.join(", ")}`;

  const setups = rootSetups(subject).flatMap(({ host, file }): FieldFault[] => {
    if (!names.includes(host))
      return [{ path: ["environment"], cause: `${file} ${noSuch(host)}.` }];
    if (host !== OWN_HOST || user !== "student" || services.length > 0) return [];
    const cause = `${file} needs an environment whose system files can change, such as admin. In ${name} they cannot.`;
    return [{ path: ["environment"], cause }];
  });
  const inCheck = (check: Check | FileCheck, path: FieldPath): FieldFault[] => [
    ...("host" in check && check.host && !names.includes(check.host)
      ? [fault([...path, "host"], noSuch(check.host))]
      : []),
    ...fieldFaults(check, path, subject.keys),
    ...("after" in check ? check.after : []).flatMap((inner, index) =>
      inCheck(inner, [...path, "after", index]),
    ),
  ];
  const keys = subject.keys[0] && !hasSetup(subject) ? [fault(["keys"], `needs a ${SETUP}`)] : [];
  return [
    ...keys,
    ...setups,
    ...subject.checks.flatMap((check, index) => inCheck(check, ["checks", index])),
  ];
}

function fieldFaults(
  check: Check | FileCheck,
  path: FieldPath,
  keys: readonly string[],
): FieldFault[] {
  const isFixed = (text: string): boolean => placeholdersIn(text).length === 0;
  if ("owner" in check && check.user === undefined && check.group === undefined) {
    return [{ path, cause: "This check needs a user or a group." }];
  }
  if ("cron" in check && check.at && isFixed(check.at) && !timesOf(check.at)) {
    return [fault([...path, "at"], 'must be a schedule of five fields, such as "30 2 * * 1-5"')];
  }
  if ("service" in check && check.state === "any" && check.enabled === undefined) {
    return [{ path, cause: 'With "state: any", this check needs "enabled".' }];
  }
  if (!("port" in check)) return [];
  if (isFixed(check.port) && !(/^[1-9]\d*$/.test(check.port) && Number(check.port) < 65_536)) {
    return [fault([...path, "port"], "must be a number from 1 to 65535")];
  }
  if (check.get === undefined) {
    return (check.status ?? check.body) ? [{ path, cause: 'This check needs "get".' }] : [];
  }
  if (check.state === "closed") return [{ path, cause: 'A closed port has no answer to "get".' }];
  const key = placeholdersIn(check.port + check.get).find(({ name }) => keys.includes(name));
  const cause = `{{${key?.name}}} is a key, and this request would show it to the student's server.`;
  return key ? [{ path, cause }] : [];
}
