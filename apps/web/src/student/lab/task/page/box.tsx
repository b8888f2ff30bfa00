import { type BoxKind, FOLDS } from "@shellyard/protocol";
import {
  ChevronRight,
  CircleHelp,
  Info,
  KeyRound,
  Lightbulb,
  ListChecks,
  type LucideIcon,
  MessagesSquare,
  PencilLine,
  Target,
  TriangleAlert,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../../../../shared/ui/badge.tsx";

const LOOKS: Record<BoxKind, [label: string, icon: LucideIcon, tone: Tone]> = {
  note: ["Note", Info, "neutral"],
  callout: ["Note", Info, "neutral"],
  tip: ["Tip", Lightbulb, "run"],
  warning: ["Warning", TriangleAlert, "ask"],
  caution: ["Caution", TriangleAlert, "refuse"],
  challenge: ["Challenge", PencilLine, "accent"],
  discussion: ["Discussion", MessagesSquare, "accent"],
  objectives: ["Objectives", Target, "neutral"],
  questions: ["Questions", CircleHelp, "neutral"],
  keypoints: ["Key points", KeyRound, "run"],
  prereq: ["Before you begin", ListChecks, "ask"],
  checklist: ["Checklist", ListChecks, "neutral"],
  solution: ["Solution", ChevronRight, "neutral"],
  hint: ["Hint", ChevronRight, "neutral"],
  spoiler: ["More", ChevronRight, "neutral"],
  details: ["Details", ChevronRight, "neutral"],
};

interface BoxProps {
  kind: BoxKind;
  title: ReactNode;
  children: ReactNode;
}

/** A call-out, or a fold that stays shut until it is opened. */
export function Box({ kind, title, children }: BoxProps): ReactNode {
  const [label, Icon, tone] = LOOKS[kind];
  const body = <div className="page-flow">{children}</div>;
  if (FOLDS.some((fold) => fold === kind)) {
    return (
      <details className="page-box page-fold" data-tone={tone}>
        <summary className="page-box-title">
          <Icon />
          <span>{title || label}</span>
        </summary>
        {body}
      </details>
    );
  }
  return (
    <div className="page-box" role="note" aria-label={label} data-tone={tone}>
      <div className="page-box-title">
        <Icon />
        <div>{title || label}</div>
      </div>
      {body}
    </div>
  );
}
