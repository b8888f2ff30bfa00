import { LIMITS, plural, type RosterReport } from "@shellyard/protocol";
import { read } from "../api/client.ts";
import { openCourse } from "../api/course.ts";
import { describeEffects, describeMarks } from "../sections/effects.ts";
import { readUpload } from "../shared/files.ts";
import { requireConsent } from "../terminal/consent.ts";
import { printResult } from "../terminal/output.ts";
import { drawTable } from "../terminal/table.ts";
import type { ImportFlags } from "./command.ts";

const MOST_NAMED = 20;
const STANDINGS = { new: "no account", existing: "an account", member: "in the course" };

export async function importRoster(path: string, flags: ImportFlags): Promise<void> {
  const body = await readUpload(path, LIMITS.rosterBytes);
  const { routes, param, course } = await openCourse(flags);
  const send = (dryRun: boolean): Promise<RosterReport> => {
    const query = {
      dryRun: String(dryRun),
      skipBadRows: String(flags.skipBadRows ?? false),
      removeAbsent: String(flags.removeAbsent ?? false),
      updateNames: String(flags.updateNames ?? false),
      skipSections: String(flags.skipSections ?? false),
      encoding: flags.encoding,
    };
    const headers = { "Content-Type": "application/octet-stream" };
    return read(routes.roster.$post({ param, query }, { headers, init: { body } }));
  };

  if (!flags.dryRun && !flags.yes) {
    const { absent, sections } = await send(true);
    const warning = `This removes ${plural(absent.length, "student")}: ${named(absent)}.`;
    if (flags.removeAbsent && absent.length > 0) await requireConsent(flags, warning);
    if (sections.marks.length > 0) await requireConsent(flags, describeMarks(sections));
  }
  const report = await send(flags.dryRun ?? false);
  if (!flags.json) process.stdout.write(`${studentTable(report)}\n`);
  printResult(flags, report, summary(report, course.title, flags).join("\n"));
}

function studentTable({ students }: RosterReport): string {
  return drawTable(students, [
    ["LINE", ({ line }) => line],
    ["LOGIN", ({ login }) => login],
    ["NAME", ({ name }) => name],
    ["BEFORE", ({ standing, knownAs }) => STANDINGS[standing] + (knownAs ? `, as ${knownAs}` : "")],
  ]);
}

function summary(report: RosterReport, title: string, flags: ImportFlags): string[] {
  const { students, absent, skipped, badRows, guessedEncoding } = report;
  const lines = [...skipped, ...badRows].map(
    ({ line, reason }) => `Line ${line} is left out: ${reason}`,
  );
  if (guessedEncoding) {
    lines.push(`The file was read as ${guessedEncoding}. If a name looks wrong, give --encoding.`);
  }
  if (absent.length > 0) {
    const fate = flags.removeAbsent ? (flags.dryRun ? "would be removed" : "removed") : "kept";
    lines.push(`Not in the file, and ${fate}: ${named(absent)}.`);
  }
  const renamed = students.filter(({ formerName }) => formerName !== null);
  if (renamed.length > 0) {
    const fate = flags.updateNames ? "which replaces theirs" : "which --update-names would take";
    lines.push(`The file has another name, ${fate}, for: ${named(renamed)}.`);
  }
  const contested = students.filter(({ setsAside }) => setsAside);
  if (contested.length > 0) {
    lines.push(
      `Someone has joined by code as: ${named(contested)}. Such an account is set aside, and its ` +
        "work returns when its holder accepts the invitation.",
    );
  }
  const { sections } = report;
  if (sections.added.length > 0) lines.push(`New sections: ${sections.added.join(", ")}.`);
  if (sections.moved.length > 0) lines.push(describeEffects(sections));
  const added = plural(students.filter(({ standing }) => standing !== "member").length, "student");
  const outcome = flags.dryRun
    ? `This would add ${added} to "${title}". Nothing was changed.`
    : `Added ${added} to "${title}". \`shellyard roster invite\` makes their links.`;
  return [...lines, outcome];
}

function named(people: { login: string }[]): string {
  const logins = people.slice(0, MOST_NAMED).map(({ login }) => login);
  const more = people.length > MOST_NAMED ? ` and ${people.length - MOST_NAMED} more` : "";
  return logins.join(", ") + more;
}
