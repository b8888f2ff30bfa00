import type { Comparison } from "@shellyard/protocol";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { DecisionBadge } from "../../../shared/ui/badge.tsx";
import { Sentence } from "../../../shared/ui/shell-text.tsx";

/** A decision, and what it was before if that differs. */
export function DecisionChange({ before, after }: Comparison): ReactNode {
  return (
    <span className="row">
      {before.decision !== after.decision && (
        <>
          <DecisionBadge decision={before.decision} />
          <ArrowRight role="img" aria-label="becomes" />
        </>
      )}
      <DecisionBadge decision={after.decision} />
    </span>
  );
}

export function DecisionReason({ rule, reason }: Comparison["after"]): ReactNode {
  return (
    <p className="muted small">
      <Sentence text={reason} /> <code>({rule})</code>
    </p>
  );
}
