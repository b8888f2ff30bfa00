import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import { focusMessageBox } from "../session/focus.ts";
import { useLab } from "../session/lab-context.ts";

/** The exit codes of Ctrl+C and Ctrl+Z, which the student meant. */
const STOPPED_BY_HAND = [130, 148];

export function hasFailed(exitCode: number | null): boolean {
  return exitCode !== null && exitCode !== 0 && !STOPPED_BY_HAND.includes(exitCode);
}

/** Asks about the latest failure, which the tutor finds in the session's history. */
export function WhyButton(): ReactNode {
  const { tutor } = useLab();
  const ask = (): void => {
    tutor.send.mutate("Why did that fail?");
    focusMessageBox();
  };
  return (
    <Button small icon={Lightbulb} busy={tutor.send.isPending} onClick={ask}>
      Why did that fail?
    </Button>
  );
}
