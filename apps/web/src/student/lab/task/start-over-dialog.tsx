import type { ExerciseView, StepOrigin } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { Choice } from "../../../shared/ui/choice.tsx";
import { ConfirmDialog } from "../../../shared/ui/dialog.tsx";
import { useLab } from "../session/lab-context.ts";
import { systemWorkOn } from "../session/system-work.ts";
import { refreshSession } from "../session/use-session.ts";

type Step = NonNullable<ExerciseView["step"]>;

interface StartOverProps {
  step: Step | null | undefined;
  onClose(): void;
}

export function StartOverDialog({ step, onClose }: StartOverProps): ReactNode {
  const { id, machines } = useLab().session;
  const systemWork = systemWorkOn(machines);
  const [from, setFrom] = useState<StepOrigin>("own");
  const giveUp = step?.reference.givesUp.map(({ slug }) => slug);
  const reset = useMutation({
    mutationFn: () =>
      read(
        sessionApi.reset.$post({
          param: { id },
          json: { keepFiles: false, ...(step && { from, giveUp }) },
        }),
      ),
    onSuccess() {
      refreshSession(id);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title="Start this exercise over?"
      confirm="Start over"
      action={reset}
      onConfirm={() => reset.mutate()}
      onClose={onClose}
    >
      <p>
        Its files go back to how they began, and your changes to them are lost.{" "}
        {systemWork && `So are ${systemWork}. `}Your attempts and your mark are kept.
      </p>
      {step && (
        <Choice<StepOrigin>
          label="Start from"
          look="cards"
          value={from}
          onChange={setFrom}
          options={[
            {
              value: "own",
              label: "My own files",
              summary: `As they are now in “${step.continues}”, if you have begun it.`,
            },
            {
              value: "reference",
              label: "The reference state",
              summary: describeTerms(step.reference),
              disabled: !step.reference.offered,
            },
          ]}
        />
      )}
    </ConfirmDialog>
  );
}

function describeTerms({ offered, givesUp }: Step["reference"]): string {
  if (!offered) return "Not offered yet: it would give away work that is still to be marked.";
  const what = "As a right solution leaves them. Your attempts will say that you used it.";
  if (givesUp.length === 0) return what;
  const titles = new Intl.ListFormat("en").format(
    new Set(givesUp.map(({ title }) => `“${title}”`)),
  );
  return `${what} You give up ${titles} for good: you keep what you have earned there so far, and can earn no more.`;
}
