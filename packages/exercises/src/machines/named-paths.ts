import { OWN_HOST } from "@shellyard/protocol";
import type { Check, CheckOf, FileCheck } from "../format/schema/check-schema.ts";
import { render, type Values } from "../format/schema/template.ts";

export const PASSWD = "/etc/passwd";
export const GROUP = "/etc/group";
export const SHADOW = "/etc/shadow";
export const PACKAGES = "/var/lib/dpkg/status";
export const SYSTEM_CRONTAB = "/etc/crontab";
export const CRON_DIRECTORY = "/etc/cron.d";
export const INIT_SCRIPTS = "/etc/init.d";
export const BOOT_LINKS = "/etc/rc2.d";

export function hostOf(check: object): string {
  return "host" in check && typeof check.host === "string" ? check.host : OWN_HOST;
}

/** For each host, patterns for the files outside the workspace that checks will read. */
export function systemPathsIn(checks: readonly Check[], values: Values): Map<string, string[]> {
  const all = checks.flatMap((check) => ["after" in check ? check.after : check].flat());
  const named = all.flatMap((check) =>
    pathsReadBy(check, (templates) => [templates].flat().flatMap((it) => lines(it, values)))
      .filter((path) => path.startsWith("/"))
      .map((path) => ({ host: hostOf(check), path })),
  );
  const byHost = Map.groupBy(named, ({ host }) => host);
  return new Map([...byHost].map(([host, its]) => [host, its.map(({ path }) => path)]));
}

function lines(template: string, values: Values): string[] {
  return render(template, values).split("\n");
}

function pathsReadBy(
  check: Check | FileCheck,
  paths: (templates: string | string[]) => string[],
): string[] {
  const trees = (templates: string | string[]) => paths(templates).map((path) => `${path}/**`);
  if ("exists" in check) return paths(check.exists);
  if ("absent" in check) return paths(check.absent);
  if ("content" in check) return paths(check.content);
  if ("listing" in check) return paths(check.listing).flatMap((path) => [path, `${path}/*`]);
  if ("copy" in check) return trees([check.copy, check.of]);
  if ("mode" in check) return paths(check.mode);
  if ("link" in check) return paths([check.link, check.to]);
  if ("unchanged" in check) return trees(check.unchanged);
  if ("owner" in check) return [...paths(check.owner), PASSWD, GROUP];
  if ("account" in check || "group" in check) return [PASSWD, GROUP, SHADOW];
  if ("cron" in check) return [PASSWD, SYSTEM_CRONTAB, `${CRON_DIRECTORY}/*`];
  if ("package" in check) return [PACKAGES];
  if ("service" in check) return paths([`${INIT_SCRIPTS}/${check.service}`, `${BOOT_LINKS}/*`]);
  // A new kind fails to compile until it has a line above, or is listed here as naming no file.
  check satisfies CheckOf<"answer" | "cwd" | "process" | "run" | "rerun" | "script" | "port">;
  return [];
}
