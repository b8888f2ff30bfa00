import {
  describeResult,
  describeStaffAction,
  type EventData,
  type SessionEvent,
  type SessionState,
  type StoryItem,
} from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Badge, ExitBadge, type Tone } from "../../shared/ui/badge.tsx";
import { Markdown } from "../../shared/ui/markdown.tsx";
import { ScrollBox, Sentence, ShellText } from "../../shared/ui/shell-text.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { TutorStep } from "./tutor-step.tsx";

const KINDS: Partial<Record<SessionEvent["type"], [word: string, tone: Tone]>> = {
  "command.finished": ["Typed", "neutral"],
  "student.message": ["Asked", "neutral"],
  "hand.raised": ["Hand", "neutral"],
  "change.undone": ["Undo", "neutral"],
  "change.redone": ["Redo", "neutral"],
  "policy.decision": ["Tutor", "accent"],
  "tutor.message": ["Tutor", "accent"],
  "monitor.intervention": ["Monitor", "accent"],
  "check.result": ["Check", "run"],
  "answer.submitted": ["Answer", "run"],
  "hint.shown": ["Hint", "run"],
  "staff.message": ["Staff", "ask"],
  "staff.action": ["Staff", "ask"],
};

const STATES: Partial<Record<SessionState, string>> = {
  ready: "A sandbox started.",
  suspended: "The session was suspended.",
  ended: "The session ended.",
};

export function StoryKind({ event }: StoryItem): ReactNode {
  const [word, tone] = KINDS[event.type] ?? [];
  return word && <Badge tone={tone}>{word}</Badge>;
}

export function StoryEntry({ event, sequel, recordingId }: StoryItem): ReactNode {
  const { type, data, at } = event;
  switch (type) {
    case "command.finished":
      return <Typed {...data} recordingId={recordingId} at={at} />;
    case "policy.decision":
      return sequel && <TutorStep decision={data} sequel={sequel} />;
    case "change.undone":
    case "change.redone":
      return (
        <p>
          {type === "change.undone" ? "Undid" : "Redid"} <ShellText text={data.command} />
        </p>
      );
    case "student.message":
      return <p className="story-text">{data.text}</p>;
    case "tutor.message":
      return <Markdown text={data.text} />;
    case "staff.message":
      return (
        <p className="story-text">
          <strong>{data.from}:</strong> {data.text}
        </p>
      );
    case "staff.action":
      return describeStaffAction(data);
    case "hand.raised":
      return `Raised a hand${data.note ? `: ${data.note}` : "."}`;
    case "check.result":
      return <Check {...data} />;
    case "answer.submitted":
      return <ShellText text={data.answer} />;
    case "hint.shown":
      return `Opened hint ${data.number}.`;
    case "monitor.intervention":
    case "session.notice":
      return (
        <p className="muted">
          <Sentence text={data.text} />
        </p>
      );
    case "session.state":
      return <p className="muted">{data.reason ?? STATES[data.state]}</p>;
    default:
      return null;
  }
}

type TypedProps = EventData<"command.finished"> & { recordingId: string | null; at: string };

function Typed({ command, exitCode, cutShort, output, recordingId, at }: TypedProps): ReactNode {
  const { id } = useCourse();
  const line = (
    <>
      <ShellText text={command} />{" "}
      {exitCode !== 0 && <ExitBadge exitCode={exitCode} cutShort={cutShort} />}
    </>
  );
  return (
    <div className="story-typed">
      {output.trim() ? (
        <details>
          <summary title="Show its output">{line}</summary>
          <ScrollBox>{output.trimEnd()}</ScrollBox>
        </details>
      ) : (
        <p>{line}</p>
      )}
      {recordingId && (
        <Link className="small" href={`/courses/${id}/replay/${recordingId}?at=${at}`}>
          Replay
        </Link>
      )}
    </div>
  );
}

function Check(result: EventData<"check.result">): ReactNode {
  const failed = result.checks.filter((check) => !check.passed).map(({ name }) => name);
  return (
    <p>
      <strong>{describeResult(result)}</strong>
      {failed.length > 0 && ` Failed: ${failed.join("; ")}`}
    </p>
  );
}
