import {
  describeStaffAction,
  type EventData,
  PROMPT_IN_USE,
  TURN_ENDINGS,
} from "@shellyard/protocol";
import {
  CircleSlash,
  Info,
  type LucideIcon,
  Radar,
  Redo2,
  TriangleAlert,
  Undo2,
} from "lucide-react";
import { memo, type ReactNode } from "react";
import { Badge } from "../../../shared/ui/badge.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Callout } from "../../../shared/ui/feedback.tsx";
import { revealInvisible } from "../../../shared/ui/format.ts";
import { Markdown } from "../../../shared/ui/markdown.tsx";
import { ScrollBox, Sentence, ShellText } from "../../../shared/ui/shell-text.tsx";
import type { Entry } from "../session/conversation.ts";
import { useLab } from "../session/lab-context.ts";
import { CommandCard, type Standing } from "./command-card.tsx";

export const ChatEntry = memo(function ChatEntry(props: Standing & { entry: Entry }): ReactNode {
  const { entry, ...standing } = props;
  switch (entry.type) {
    case "command":
      return <CommandCard command={entry.data} {...standing} />;
    case "student.message":
      return (
        <p className="student-message">
          <span className="visually-hidden">You: </span>
          {entry.data.text}
        </p>
      );
    case "tutor.message":
      return <TutorMessage {...entry.data} />;
    case "staff.message":
      return (
        <Callout tone="accent">
          <strong>{entry.data.from}:</strong> {entry.data.text}
        </Callout>
      );
    case "staff.action":
      return <Aside icon={Info}>{describeStaffAction(entry.data)}</Aside>;
    case "session.notice":
      return <Notice {...entry.data} />;
    case "monitor.intervention":
      return (
        <Aside icon={Radar}>
          <strong>Monitor:</strong> <Sentence text={entry.data.text} />
        </Aside>
      );
    case "change.undone":
    case "change.redone":
      return (
        <Aside icon={entry.type === "change.undone" ? Undo2 : Redo2}>
          {entry.type === "change.undone" ? "Undid" : "Redid"}{" "}
          <ShellText text={entry.data.command.split("\n", 1).join("")} />
          {entry.data.kept && `, except in ${revealInvisible(entry.data.kept.join(", "))}`}
        </Aside>
      );
    case "prompt.offered":
      return (
        <Callout tone="ask">
          <p>{PROMPT_IN_USE}</p>
          <ScrollBox>{revealInvisible(entry.data.line)}</ScrollBox>
        </Callout>
      );
    case "turn.ended": {
      const ending = TURN_ENDINGS[entry.data.outcome];
      return ending && <Aside icon={CircleSlash}>{ending}</Aside>;
    }
  }
});

function TutorMessage({ text, source, unverified }: EventData<"tutor.message">): ReactNode {
  return (
    <div className="tutor-message">
      <strong className="muted small">{source === "builtin" ? "Built-in tutor" : "Tutor"}</strong>
      <Markdown text={text} />
      {unverified && (
        <p className="row muted small">
          <Badge tone="ask" icon={TriangleAlert}>
            Unverified
          </Badge>
          No command's output backs this up. Check it yourself.
        </p>
      )}
    </div>
  );
}

function Notice({ text, offerReset }: EventData<"session.notice">): ReactNode {
  const { openDialog } = useLab();
  if (!offerReset)
    return (
      <Aside icon={Info}>
        <Sentence text={text} />
      </Aside>
    );
  const reset = (
    <Button small onClick={() => openDialog({ name: "reset" })}>
      Reset…
    </Button>
  );
  return (
    <Callout tone="ask" action={reset}>
      <Sentence text={text} />
    </Callout>
  );
}

function Aside({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className="chat-aside muted small">
      <Icon />
      <span>{children}</span>
    </p>
  );
}
