import type { Verdict } from "@shellyard/protocol";
import { Ban, CircleHelp, type LucideIcon, Play } from "lucide-react";
import type { ReactNode } from "react";
import "./badge.css";

export type Tone = Verdict | "accent" | "neutral";

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = "neutral", icon: Icon, children }: BadgeProps): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

const DECISIONS = {
  run: { icon: Play, word: "Run" },
  ask: { icon: CircleHelp, word: "Ask" },
  refuse: { icon: Ban, word: "Refuse" },
};

/** A decision as a colour, an icon and a word, so that none of the three has to carry it alone. */
export function DecisionBadge({ decision }: { decision: Verdict }): ReactNode {
  const { icon, word } = DECISIONS[decision];
  return (
    <Badge tone={decision} icon={icon}>
      {word}
    </Badge>
  );
}

export function ExitBadge(props: { exitCode: number | null; cutShort?: boolean }): ReactNode {
  const { exitCode, cutShort } = props;
  if (cutShort) return <Badge tone="ask">Cut short</Badge>;
  if (exitCode === null) return <Badge tone="ask">Outcome unknown</Badge>;
  return <Badge tone={exitCode === 0 ? "neutral" : "refuse"}>Exit {exitCode}</Badge>;
}
