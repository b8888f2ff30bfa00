import { BookOpen, MessagesSquare } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import { EmptyState, Loading } from "../../../shared/ui/feedback.tsx";
import { Pane } from "../../../shared/ui/pane.tsx";
import { nextTo, pendingApproval } from "../session/conversation.ts";
import { useLab } from "../session/lab-context.ts";
import { useIsLesson } from "../session/use-exercise.ts";
import { ChatEntry } from "./chat-entry.tsx";
import { Composer } from "./composer.tsx";
import { Progress } from "./progress.tsx";
import { Suggestions } from "./suggestions.tsx";
import "./chat.css";

const FIRST_STEPS = ["Where am I?", "List my files", "Create a folder called practice"];
const FIRST_STEPS_IN_AN_EXERCISE = ["Give me a hint", "List my files", "Explain my last command"];
const FIRST_STEPS_IN_A_LESSON = ["Where am I?", "List my files", "Explain my last command"];
const PAGE_ENTRIES = 100;

export function ChatPane(): ReactNode {
  const { session, conversation, openDialog } = useLab();
  const { entries, openTurns, lastSeq } = conversation;
  const inAnExercise = useIsLesson() ? FIRST_STEPS_IN_A_LESSON : FIRST_STEPS_IN_AN_EXERCISE;
  const [limit, setLimit] = useState(PAGE_ENTRIES);
  const waiting = pendingApproval(conversation);
  const undoable = nextTo("undo", conversation);
  const redoable = nextTo("redo", conversation);
  const latestCommand = entries.findLast((entry) => entry.type === "command");
  const lastAnswer = entries.findLast((entry) => entry.type === "tutor.message");
  const lastAsked = entries.findLast((entry) => entry.type === "student.message");

  // The box is laid out from the bottom up, so it follows new text unless it was scrolled away.
  const scroller = useRef<HTMLElement>(null);
  const mustBeSeen = waiting?.seq ?? lastAsked?.seq;
  useEffect(() => {
    if (mustBeSeen) scroller.current?.scrollTo({ top: 0 });
  }, [mustBeSeen]);

  const explain = (
    <Button
      small
      variant="quiet"
      icon={BookOpen}
      onClick={() => openDialog({ name: "explain", command: "" })}
    >
      Explain a command
    </Button>
  );
  return (
    <Pane title="Tutor" icon={MessagesSquare} actions={explain}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="chat" ref={scroller} aria-label="Conversation" tabIndex={0}>
        {lastSeq === 0 ? (
          <Loading />
        ) : (
          <div className="chat-column">
            {entries.length > limit && (
              <Button small onClick={() => setLimit(limit + PAGE_ENTRIES)}>
                Show earlier
              </Button>
            )}
            {!lastAsked && (
              <EmptyState
                icon={MessagesSquare}
                title="Ask in your own words"
                action={
                  <Suggestions
                    label="For example"
                    texts={session.exercise ? inAnExercise : FIRST_STEPS}
                  />
                }
              >
                The tutor explains, and shows you the command behind everything that it does.
              </EmptyState>
            )}
            <div className="chat-log" role="log">
              {entries.slice(-limit).map((entry) => (
                <ChatEntry
                  key={`${entry.type} ${entry.seq}`}
                  entry={entry}
                  waiting={entry === waiting}
                  undoable={entry === undoable}
                  redoable={entry === redoable}
                  latest={entry === latestCommand}
                />
              ))}
            </div>
            {openTurns.length > 0 && !waiting && <Progress />}
            {openTurns.length === 0 && lastAnswer?.data.turnId === lastAsked?.data.turnId && (
              <Suggestions label="Try next" texts={lastAnswer?.data.suggestions ?? []} />
            )}
          </div>
        )}
      </section>
      <Composer />
    </Pane>
  );
}
