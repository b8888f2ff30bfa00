import { LabError, plural } from "@shellyard/protocol";
import type { z } from "zod";

type Issue = z.core.$ZodIssue;

const MAX_FAULTS = 3;
const MAX_FAULT_CHARS = 300;
/** How zod's own messages begin. They are for programmers; a schema's own are for people. */
const ZOD_WORDING = /^(Invalid|Too big|Too small|Unrecognized key)/;

/** The fields whose name, split into words, is not what the pages call them. */
const LABELS = new Map(
  Object.entries({
    after: "place in the log",
    allow: "allowed commands",
    apiKey: "key",
    ask: "commands to ask about",
    assignmentIds: "list of drafts",
    baseUrl: "endpoint",
    current: "current password",
    dailyMessages: "number of messages a day",
    days: "number of days",
    deny: "denied commands",
    dueAt: "due time",
    fills: "columns to fill",
    from: "start time",
    lateDays: "number of late days",
    latePercent: "penalty a day",
    model: "model name",
    next: "page to return to",
    opensAt: "opening time",
    q: "search",
    readOnlyPaths: "read-only paths",
    seqs: "rows",
    slug: "exercise's short name",
    to: "end time",
  }),
);

const KINDS: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "a JSON object",
  string: "text",
};

const FORMATS: Record<string, string> = {
  datetime: "a time such as 2030-01-31T23:59:00Z",
  email: "an e-mail address",
  guid: "a UUID",
  url: "a URL",
  uuid: "a UUID",
};

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Says what is wrong with a request, in sentences for the person who filled in the form. */
export function invalidInput({ issues }: z.ZodError): LabError {
  const faults = [...new Set(issues.map(describe))].slice(0, MAX_FAULTS);
  const sentences = faults.map((fault) => fault.slice(0, MAX_FAULT_CHARS).replace(/\.?$/, "."));
  return new LabError("invalid", sentences.join(" "));
}

function describe(issue: Issue): string {
  const fault = ZOD_WORDING.test(issue.message) ? faultOf(issue) : issue.message;
  // A schema gives either a whole sentence, or the part that follows the field's name.
  if (!/^\p{Ll}/u.test(fault)) return fault;
  const subject = subjectOf(issue.path);
  return `${subject.charAt(0).toUpperCase()}${subject.slice(1)} ${fault}`;
}

function subjectOf(path: readonly PropertyKey[]): string {
  const [last, parent] = [path.at(-1), path.slice(0, -1)];
  if (last === undefined) return "the request";
  if (typeof last === "number") return `entry ${last + 1} of ${subjectOf(parent)}`;
  const field = String(last);
  const label = LABELS.get(field) ?? field.replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`);
  return typeof parent.at(-1) === "number"
    ? `the ${label} in ${subjectOf(parent)}`
    : `the ${label}`;
}

function faultOf(issue: Issue): string {
  switch (issue.code) {
    case "too_big":
      return bound(issue.origin, issue.inclusive === false ? "under" : "at most", issue.maximum);
    case "too_small":
      if (issue.minimum === 1 && /^(string|array)$/.test(issue.origin)) return "must not be empty";
      return bound(issue.origin, issue.inclusive === false ? "over" : "at least", issue.minimum);
    case "invalid_type":
      if (issue.message.endsWith("received undefined")) return "must be given";
      return `must be ${KINDS[issue.expected] ?? "of another kind"}`;
    case "invalid_value":
      return `must be ${either.format(issue.values.map(String))}`;
    case "invalid_format":
      return `must be ${FORMATS[issue.format] ?? "written in another form"}`;
    case "unrecognized_keys":
      return `has no field called ${either.format(issue.keys.map((key) => `"${key}"`))}`;
    default:
      return "is not valid";
  }
}

function bound(origin: string, side: string, limit: number | bigint): string {
  if (origin === "string") return `must be ${side} ${plural(Number(limit), "character")}`;
  if (origin === "array") return `must have ${side} ${limit} ${limit === 1 ? "entry" : "entries"}`;
  return `must be ${side} ${limit.toLocaleString("en")}`;
}
