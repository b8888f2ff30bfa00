import { type SittingView, showTimeLeft } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { read } from "../../shared/api/client.ts";
import { useSecondsLeft } from "../../shared/assignments/clock.tsx";
import {
  assignmentApi,
  refreshAssignments,
  type TabProps,
} from "../../shared/assignments/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";

const WARNINGS = [
  { seconds: 60, tone: "refuse", words: "Under a minute is left." },
  { seconds: 300, tone: "ask", words: "Under five minutes are left." },
];

interface ClockBarProps extends TabProps {
  sitting: SittingView;
  readAt: number;
}

export function ClockBar({ assignment, param, sitting, readAt }: ClockBarProps): ReactNode {
  const left = useSecondsLeft(sitting, readAt);
  const [asking, ask] = useState(false);
  const handIn = useMutation({
    mutationFn: () => read(assignmentApi["hand-in"].$post({ param })),
    onSuccess: refreshAssignments,
  });
  const isUp = left === 0;
  useEffect(() => {
    // Ask the server when the clock reaches zero, since staff may have given more time.
    if (isUp) void refreshAssignments();
  }, [isUp]);

  const warning = WARNINGS.find(({ seconds }) => left !== null && left < seconds);
  return (
    <section className="clock-bar row" aria-label="Clock" data-tone={warning?.tone ?? "accent"}>
      <Timer />
      {left !== null && (
        <strong className="mono" role="timer" aria-label="Time left">
          {showTimeLeft(left)}
        </strong>
      )}
      <span className="fill">
        {assignment.title}
        <span role="status">
          {warning && `: ${warning.words} Save any file that you are editing.`}
        </span>
      </span>
      <Button small onClick={() => ask(true)}>
        Hand in…
      </Button>
      {asking && (
        <ConfirmDialog
          title="Hand in now?"
          confirm="Hand in"
          action={handIn}
          onConfirm={() => handIn.mutate()}
          onClose={() => ask(false)}
        >
          <p>
            Your saved files in every exercise are collected and marked, and you cannot go on. What
            is typed in the box beside Check counts only once you have checked it.
          </p>
        </ConfirmDialog>
      )}
    </section>
  );
}
