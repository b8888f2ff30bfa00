import {
  changedPath,
  describeResult,
  describeStaffAction,
  diffLines,
  type EventData,
  type MarkedResult,
  outputLines,
  PROMPT_IN_USE,
  type Preview,
  plural,
  previewNote,
  type SessionEvent,
  TURN_ENDINGS,
  whyAskedAgain,
} from "@shellyard/protocol";
import { paint, type Style } from "../terminal/output.ts";

const DIFF_STYLES = { added: "green", removed: "red", kept: undefined, note: "dim" } as const;
const LAPSES = { expired: "Not answered in time", cancelled: "Stopped before your answer" };

/** The lines that tell of an event, safe to print. The tutor's own words are not among them. */
export function linesFor({ type, data }: SessionEvent): string[] {
  switch (type) {
    case "student.message":
      return prefixed("> ", data.text, "bold");
    case "tutor.message":
      return footnotes(data);
    case "policy.decision":
      return decision(data);
    case "approval.requested":
      return previewLines(data.preview);
    case "approval.answered":
      if (data.approve) return [];
      return aside(`  ${data.lapsed ? LAPSES[data.lapsed] : "Declined"}, so not run.`);
    case "command.suggested":
      return aside("  Not run: it is yours to run.");
    case "prompt.offered":
      if (data.placed) return aside("It waits at your prompt in `shellyard shell`.");
      return [paint(PROMPT_IN_USE, "yellow"), ...commandLines(data.line)];
    case "command.finished":
      return data.actor === "tutor" ? result(data) : [];
    case "change.recorded":
      return aside(`  Changed ${plural(data.paths.length, "path")}. /undo takes it back.`);
    case "change.undone":
      return [...reversal("Undid", data), ...aside("  /redo brings it back.")];
    case "change.redone":
      return reversal("Redid", data);
    case "check.result":
      return checkLines(data);
    case "monitor.intervention":
      return aside(`Monitor: ${data.text}`);
    case "session.notice":
      return aside(data.offerReset ? `${data.text} /reset gives a fresh sandbox.` : data.text);
    case "session.state":
      return aside(data.reason);
    case "staff.message":
      return [paint(`${data.from}: ${data.text}`, "magenta")];
    case "staff.action":
      return aside(describeStaffAction(data));
    case "turn.ended":
      return aside(TURN_ENDINGS[data.outcome]);
    default:
      return [];
  }
}

export function commandLines(command: string): string[] {
  return command.split("\n").map((line, at) => paint(`${at ? " " : "$"} ${line}`, "cyan"));
}

export function previewLines(preview: Preview): string[] {
  const { changes, more } = preview;
  const [again, note] = [whyAskedAgain(preview), previewNote(preview)];
  const lines = changes.flatMap(({ diff, ...item }) => [
    paint(`  ${item.change} ${changedPath(item).replaceAll("\n", "\\n")}`, "bold"),
    ...(diff ? diffLines(diff) : []).map(({ kind, text }) =>
      paint(`    ${text}`, DIFF_STYLES[kind]),
    ),
  ]);
  if (again) lines.unshift(...prefixed("  ", again, "yellow"));
  if (more > 0) lines.push(...aside(`  and ${plural(more, "more change")}`));
  return [...lines, ...aside(note && `  ${note}`)];
}

function reversal(verb: string, { command, kept }: EventData<"change.undone">): string[] {
  const except = kept && `  Except in ${kept.join(", ").replaceAll("\n", "\\n")}.`;
  return [paint(`${verb}: ${command.split("\n", 1)}`), ...aside(except)];
}

function decision(data: EventData<"policy.decision">): string[] {
  const { command, decision, reason, rule, safer } = data;
  // These rules stop a student's message, which is no command. The tutor's reply says why.
  if (rule.startsWith("request-")) return [paint(`✗ Refused [${rule}]`, "red")];
  const lines = commandLines(command);
  if (decision === "ask") lines.push(...prefixed("  ", `? ${reason}`, "yellow"));
  if (decision === "refuse") lines.push(...prefixed("  ", `✗ Refused: ${reason} [${rule}]`, "red"));
  if (decision === "refuse" && safer) lines.push(...prefixed("  ", `A safer way: ${safer}`));
  return lines;
}

function result({
  output,
  exitCode,
  truncated,
  timedOut,
}: EventData<"command.finished">): string[] {
  // The bar at the start of each line keeps a file's text from being mistaken for the tutor's reply
  // or for an approval question.
  const lines = output ? prefixed("  │ ", output.replace(/\n$/, "")) : [];
  if (truncated) lines.push(...aside("  The rest was cut off."));
  if (timedOut) lines.push(paint("  Timed out.", "red"));
  else if (exitCode === null) lines.push(paint("  How it ended is not known.", "red"));
  else if (exitCode !== 0) lines.push(paint(`  exit ${exitCode}`, "red"));
  return lines;
}

function footnotes({ source, unverified, suggestions = [] }: EventData<"tutor.message">): string[] {
  const warning = "Unverified: no command's output backs this up. Check it yourself.";
  return [
    ...(unverified ? [paint(warning, "yellow")] : []),
    ...(source === "builtin" ? aside("(built-in tutor)") : []),
    ...suggestions.flatMap((suggestion) => aside(`Try next: ${suggestion}`)),
  ];
}

function checkLines(result: MarkedResult): string[] {
  const lines = result.checks.flatMap(({ name, passed, feedback, output }) =>
    passed
      ? paint(`✓ ${name}`, "green")
      : [
          paint(`✗ ${name}`, "red"),
          ...(feedback ? prefixed("  ", feedback) : []),
          ...outputLines(output).flatMap((line) => prefixed("  ", line)),
        ],
  );
  return [...lines, paint(describeResult(result), "bold")];
}

function aside(text: string | undefined): string[] {
  return text ? [paint(text, "dim")] : [];
}

function prefixed(prefix: string, text: string, style?: Style): string[] {
  return text.split("\n").map((line) => paint(prefix + line, style));
}
