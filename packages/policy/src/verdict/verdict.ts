import type { Decision, Guardrails, Verdict } from "../decision/decision.ts";
import { isChange } from "../effects/summary.ts";
import type { Profile } from "../rules/profiles.ts";
import { RULE_TABLE, type Rule, type RuleId } from "../rules/rules.ts";
import type { Analysis, Finding, Invocation } from "../state/analysis.ts";
import { isKnown, replaceUnknown } from "../text/unknown.ts";
import { commandMatcher } from "./command-patterns.ts";

export type Ruling = Omit<Decision, "effects" | "kind" | "writable">;

const ORDER = Object.keys(RULE_TABLE);
const MAX_SUBJECT = 80;
const MAX_FRAGMENT = 400;

/** Applies the profile and the guardrails to each finding. The strictest result decides. */
export function verdictOf(
  command: string,
  analysis: Analysis,
  profile: Profile,
  guardrails: Guardrails,
): Ruling {
  const answer = ({ rule }: Finding): Verdict =>
    profile.answers?.[rule] ?? RULE_TABLE[rule].decision;
  const allowPattern = commandMatcher(guardrails.allow, "allow", analysis.bounds.workspace);
  const isAllowed = (invocation: Invocation | undefined): boolean =>
    invocation !== undefined && isKnown(invocation.line) && allowPattern(invocation) !== undefined;
  const isListedLine = profile.lines?.includes(command.trim().replace(/[ \t]+/g, " ")) === true;

  const imposed = guardrailFindings(analysis, guardrails);
  for (const invocation of analysis.invocations) {
    if (profile.programs?.includes(invocation.name) === false && !isAllowed(invocation)) {
      imposed.push({ rule: "not-allowlisted", subject: invocation.name, span: invocation.span });
    }
  }
  const standing = analysis.findings.filter(
    (finding) => answer(finding) === "refuse" || !(isListedLine || isAllowed(finding.by)),
  );
  const rank = (finding: Finding): number =>
    ORDER.indexOf(finding.rule) + (answer(finding) === "refuse" ? 0 : ORDER.length);
  const findings = [...standing, ...imposed];
  if (findings.length > 0) {
    const worst = findings.reduce((one, other) => (rank(other) < rank(one) ? other : one));
    return explain(command, worst, answer(worst));
  }

  const changes = analysis.effects.some(isChange);
  if (profile.lines) {
    const { invocations, redirectsToFiles } = analysis;
    const allAllowed = invocations.length > 0 && invocations.every(isAllowed) && !redirectsToFiles;
    return plainRuling(isListedLine || allAllowed ? "allowed" : "ask-first");
  }
  if (analysis.findings.length > 0) return plainRuling("allowed");
  return plainRuling(changes ? "safe-change" : "read-only");
}

export function explain(command: string, finding: Finding, decision: Verdict): Ruling {
  const { reason, safer }: Rule = RULE_TABLE[finding.rule];
  const { span } = finding;
  const subject = shorten(replaceUnknown(finding.subject, "…"), MAX_SUBJECT);
  const isProse = finding.rule === "invalid-syntax" || finding.rule === "cannot-judge";
  const where = finding.host ? `On \`${finding.host}\`: ` : "";
  return {
    decision,
    rule: finding.rule,
    reason: where + reason.replace("{}", () => (isProse ? subject : `\`${subject}\``)),
    span,
    fragment: shorten(command.slice(span.start, span.end), MAX_FRAGMENT),
    // Advice that goes with a refusal would mislead where a profile only asks.
    ...(safer && decision === RULE_TABLE[finding.rule].decision && { safer }),
  };
}

function plainRuling(rule: RuleId): Ruling {
  return { decision: RULE_TABLE[rule].decision, rule, reason: RULE_TABLE[rule].reason };
}

function guardrailFindings({ invocations, bounds }: Analysis, guardrails: Guardrails): Finding[] {
  const lists = [
    ["guardrail-deny", commandMatcher(guardrails.deny, "tighten", bounds.workspace)],
    ["guardrail-ask", commandMatcher(guardrails.ask, "tighten", bounds.workspace)],
  ] as const;
  return invocations.flatMap((invocation) =>
    lists.flatMap(([rule, match]) => {
      const subject = match(invocation);
      return subject === undefined ? [] : [{ rule, subject, span: invocation.span }];
    }),
  );
}

function shorten(text: string, length: number): string {
  const short = text.length > length ? `${text.slice(0, length - 1)}…` : text;
  return short.replaceAll("\0", "\ufffd").toWellFormed();
}
