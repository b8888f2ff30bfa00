import type { EventData, Sequel } from "@shellyard/protocol";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ChangePreview } from "../../shared/commands/preview.tsx";
import { Badge, DecisionBadge, ExitBadge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { plural, shortPath } from "../../shared/ui/format.ts";
import { ScrollBox, Sentence, ShellText } from "../../shared/ui/shell-text.tsx";
import { whoAllowed } from "./allowance.ts";
import "../../shared/commands/command-card.css";

const FIRST_PATHS = 8;

interface TutorStepProps {
  decision: EventData<"policy.decision">;
  sequel: Sequel;
}

/** One command of the tutor's: what it changed, who allowed it, and what had been asked for. */
export function TutorStep({ decision, sequel }: TutorStepProps): ReactNode {
  const { request, preview, result, paths, undone } = sequel;
  return (
    <div className="story-step">
      <div className="story-line">
        <DecisionBadge decision={decision.decision} />
        <ShellText text={decision.command} />
        {result && result.exitCode !== 0 && <ExitBadge exitCode={result.exitCode} />}
        {undone && <Badge icon={Undo2}>Undone by the student</Badge>}
      </div>
      {paths.length > 0 && <Paths paths={paths} />}
      <p>{whoAllowed(decision, sequel)}</p>
      {request && paths.length > 0 && (
        <p className="muted story-text">
          They had asked: <q>{request}</q>
        </p>
      )}
      <details>
        <summary className="muted small">Details</summary>
        <p>
          <Sentence text={decision.reason} />{" "}
          <span className="muted">
            In {shortPath(decision.cwd)}, under policy {decision.policyVersion}.
          </span>
        </p>
        {preview && (
          <>
            <p className="muted small">What the student was shown</p>
            <ChangePreview preview={preview} />
          </>
        )}
        {result?.output && <ScrollBox>{result.output.trimEnd()}</ScrollBox>}
      </details>
    </div>
  );
}

function Paths({ paths }: { paths: string[] }): ReactNode {
  const [all, showAll] = useState(false);
  const shown = all ? paths : paths.slice(0, FIRST_PATHS);
  return (
    <div className="story-line">
      <strong>Changed {plural(paths.length, "path")}:</strong>
      {shown.map((path) => (
        <span key={path} className="inline-code">
          <ShellText text={shortPath(path)} />
        </span>
      ))}
      {shown.length < paths.length && (
        <Button small variant="quiet" onClick={() => showAll(true)}>
          Show all
        </Button>
      )}
    </div>
  );
}
