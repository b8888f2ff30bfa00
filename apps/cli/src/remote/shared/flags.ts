import { type Command, InvalidArgumentError, Option } from "commander";

export interface JsonFlag {
  json?: true;
}

export interface CourseFlags extends JsonFlag {
  course?: string;
}

export interface WorkspaceFlags extends CourseFlags {
  assignment?: string;
  exercise?: string;
  code?: string;
}

export interface SectionFlag {
  section?: string;
}

export interface YesFlag {
  yes?: true;
}

export interface OutFlag {
  out?: string;
}

export const jsonOption = (): Option => new Option("--json", "print JSON, a line for each result");

export const courseOption = (): Option =>
  new Option(
    "-c, --course <course>",
    "its id, or words of its title (default: SHELLYARD_COURSE, or your only course)",
  );

export const assignmentOption = (description: string): Option =>
  new Option("-a, --assignment <assignment>", `${description}: its id, or words of its title`);

export const sectionOption = (): Option =>
  new Option("--section <section>", "only one section: its id, or words of its name");

export const outOption = (): Option =>
  new Option("-o, --out <file>", "the file to write (default: standard output)");

export const sortOption = (): Option =>
  new Option("--sort <order>", "the order of people (default: login)").choices([
    "login",
    "surname",
    "name",
  ]);

export const yesOption = (): Option => new Option("-y, --yes", "do not ask first");

export const modeOption = (description: string): Option =>
  new Option("--mode <mode>", description).choices(["do", "show", "hints"]);

/** Adds a command that works on one course and prints a result. */
export function courseCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .addOption(courseOption())
    .addOption(jsonOption());
}

/** Adds the flags that choose which of a student's workspaces to open. */
export function withWorkspace(command: Command): Command {
  return command
    .addOption(courseOption())
    .addOption(assignmentOption("work on an assignment, not in free practice"))
    .option("-e, --exercise <name>", "which of its exercises (default: the first unsolved)")
    .option("--code <code>", "its access code, if it needs one to start");
}

export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function decimal(text: string): number {
  if (/^\d{1,9}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number, such as 10 or 7.5.");
}

/**
 * Reads a date, with or without a time and an offset, as ISO 8601. A bare date gets `timeOfDay`.
 */
export function dateTime(timeOfDay: string): (text: string) => string {
  return (text) => {
    const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;
    const [, day, time = timeOfDay, seconds = ":00", offset = ""] = parts.exec(text.trim()) ?? [];
    // `Date` would take the 31st of February for a day in March.
    const isReal = new Date(`${day}T${time}${seconds}Z`).toJSON()?.startsWith(`${day}T`);
    const written = `${day}T${time}${seconds}${offset}`;
    if (isReal && !Number.isNaN(Date.parse(written))) return written;
    throw new InvalidArgumentError(
      "Give a date such as 2030-01-31, or a time such as 2030-01-31T17:00.",
    );
  };
}

/** A flag's value for "there is to be none". Commander would turn a null into "". */
export type None = "none";

export function orNone<Value>(parse: (text: string) => Value): (text: string) => Value | None {
  return (text) => (text === "none" ? text : parse(text));
}

export function noneAsNull<Value>(value: Value | None): Value | null {
  return value === "none" ? null : value;
}

/** A change of which no field is given would succeed, and do nothing. */
export function requireChange<Change extends object>(change: Change): Change {
  if (Object.values(change).some((value) => value !== undefined)) return change;
  throw new Error("Say what to change. --help lists the flags.");
}
