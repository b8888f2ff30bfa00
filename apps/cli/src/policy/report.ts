import type { Writable } from "node:stream";
import { styleText } from "node:util";
import type { Decision, Preview } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";

const LOOKS = {
  run: { colour: "green", label: "✓ run   " },
  ask: { colour: "yellow", label: "? ask   " },
  refuse: { colour: "red", label: "✗ refuse" },
} as const;
const INDENT = " ".repeat(10);

/** A decision as people read it: the answer, the part at fault, why, and what would change. */
export function report(
  command: string,
  decision: Decision,
  preview: Preview | undefined,
  stream: Writable,
): string {
  const { colour, label } = LOOKS[decision.decision];
  const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
    styleText(style, text, { stream });
  const { span, reason, rule, safer } = decision;

  const lines = printable(command).split("\n");
  if (span && lines.length === 1 && span.end - span.start < command.length) {
    lines.push(" ".repeat(span.start) + paint(colour, "^".repeat(span.end - span.start)));
  }
  lines.push(`${printable(reason)} ${paint("dim", `[${rule}]`)}`);
  if (safer) lines.push(paint("dim", safer));
  for (const { host, change, path, from, diff } of preview?.changes ?? []) {
    lines.push(
      printable(
        `${change} ${from ? `${short(from)} → ` : ""}${host ? `${host}:` : ""}${short(path)}`,
      ),
    );
    for (const line of printable(diff ?? "")
      .split("\n")
      .slice(2, -1)) {
      lines.push(
        `  ${paint(line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim", line)}`,
      );
    }
  }
  if (preview?.more) lines.push(`and ${preview.more} more`);
  return `${paint(["bold", colour], label)}  ${lines.join(`\n${INDENT}`)}\n`;
}

function short(path: string): string {
  return path.startsWith(`${WORKSPACE}/`) ? path.slice(WORKSPACE.length + 1) : path;
}

/** Commands and files come from elsewhere, and must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(/(?!\n)\p{Cc}/gu, "\ufffd");
}
