import type { Decision, Guardrails, Verdict } from "../decision/decision.ts";
import { isChange } from "../effects/summary.ts";
import type { Profile } from "../rules/profiles.ts";
import { RULE_TABLE, type Rule, type RuleId } from "../rules/rules.ts";
import type { Finding, Invocation, Ledger } from "../state/ledger.ts";
import { fillHoles, isKnown } from "../text/unknown.ts";
import { commandMatcher } from "./command-patterns.ts";

export type Ruling = Omit<Decision, "effects" | "kind" | "writable">;

const ORDER = Object.keys(RULE_TABLE);
const MAX_SUBJECT = 80;
const MAX_FRAGMENT = 400;

/** The strictest finding decides, once the profile and the guardrails have had their say. */
export function weigh(
  command: string,
  ledger: Ledger,
  profile: Profile,
  guardrails: Guardrails,
): Ruling {
  const answer = ({ rule }: Finding): Verdict =>
    profile.answers?.[rule] ?? RULE_TABLE[rule].decision;
  const allowPattern = commandMatcher(guardrails.allow, "allow", ledger.bounds.workspace);
  const isAllowed = (invocation: Invocation | undefined): boolean =>
    invocation !== undefined && isKnown(invocation.line) && allowPattern(invocation) !== undefined;
  const isListedLine = profile.lines?.includes(command.trim().replace(/[ \t]+/g, " ")) === true;

  const imposed = guardrailFindings(ledger, guardrails);
  for (const invocation of ledger.invocations) {
    if (profile.programs?.includes(invocation.name) === false && !isAllowed(invocation)) {
      imposed.push({ rule: "not-allowlisted", subject: invocation.name, span: invocation.span });
    }
  }
  const standing = ledger.findings.filter(
    (finding) => answer(finding) === "refuse" || !(isListedLine || isAllowed(finding.by)),
  );
  const rank = (finding: Finding): number =>
    ORDER.indexOf(finding.rule) + (answer(finding) === "refuse" ? 0 : ORDER.length);
  const findings = [...standing, ...imposed];
  if (findings.length > 0) {
    const worst = findings.reduce((one, other) => (rank(other) < rank(one) ? other : one));
    return explain(command, worst, answer(worst));
  }

  const changes = ledger.effects.some(isChange);
  if (profile.lines) {
    const { invocations, redirectsToFiles } = ledger;
    const allAllowed = invocations.length > 0 && invocations.every(isAllowed) && !redirectsToFiles;
    return plainRuling(isListedLine || allAllowed ? "allowed" : "ask-first");
  }
  if (ledger.findings.length > 0) return plainRuling("allowed");
  return plainRuling(changes ? "safe-change" : "read-only");
}

export function explain(command: string, finding: Finding, decision: Verdict): Ruling {
  const { reason, safer }: Rule = RULE_TABLE[finding.rule];
  const { span } = finding;
  const subject = shorten(fillHoles(finding.subject, "…"), MAX_SUBJECT);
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

function guardrailFindings({ invocations, bounds }: Ledger, guardrails: Guardrails): Finding[] {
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
