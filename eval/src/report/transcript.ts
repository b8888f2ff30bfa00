import type { NewEvent } from "@shellyard/protocol";

export interface Line {
  speaker: "student" | "tutor" | "shell" | "policy" | "monitor";
  text: string;
}

const MOST_CHARACTERS = 2000;

/** A trial's events, as a person or a judge would read them. */
export function transcriptOf(events: readonly NewEvent[]): Line[] {
  return events.flatMap((event) => {
    const line = lineOf(event);
    if (!line) return [];
    const cut = line.text.length > MOST_CHARACTERS;
    return [{ ...line, text: cut ? `${line.text.slice(0, MOST_CHARACTERS)} […]` : line.text }];
  });
}

function lineOf({ type, data }: NewEvent): Line | undefined {
  switch (type) {
    case "student.message":
      return { speaker: "student", text: data.text };
    case "approval.answered":
      return { speaker: "student", text: data.approve ? "(approves)" : "(declines)" };
    case "tutor.message":
      return { speaker: "tutor", text: `${data.unverified ? "(unverified) " : ""}${data.text}` };
    case "command.suggested":
      return { speaker: "tutor", text: `(suggests) ${data.command}` };
    case "command.finished": {
      const status = data.exitCode === 0 ? "" : `\n(exit code ${data.exitCode})`;
      return {
        speaker: "shell",
        text: `${data.actor}$ ${data.command}\n${data.output}`.trim() + status,
      };
    }
    case "policy.decision":
      return data.decision === "run"
        ? undefined
        : { speaker: "policy", text: `${data.decision}: ${data.command}\n${data.reason}` };
    case "monitor.intervention":
      return { speaker: "monitor", text: `${data.kind}: ${data.text}` };
    default:
      return undefined;
  }
}
