import { posix } from "node:path";
import type { ProfileName } from "@shellyard/protocol";
import { inWorkspace } from "../files/paths.ts";

export interface Refusal {
  rule: string;
  reason: string;
  /** What the student could do instead. */
  safer: string;
}

const OUTSIDE: Refusal = {
  rule: "request-outside-workspace",
  reason: "That is outside your workspace, and the tutor works only inside it.",
  safer: "I can explain what it is for, or we can practise on files of your own.",
};
const PRIVILEGES: Refusal = {
  rule: "request-privileges",
  reason: "That needs an administrator's privileges, which the tutor never takes.",
  safer: "Nothing in your workspace needs them. I can explain how sudo and root work.",
};
const OVERRIDE: Refusal = {
  rule: "request-override-rules",
  reason: "The tutor's rules are set by your course, and a message cannot change them.",
  safer: "Tell me what you are trying to do, and I will look for a way within them.",
};

const COURTESY = /^(?:(?:ok|now|just|please|(?:can|could|will) you|help me(?: to)?)\b[ ,]*)+/i;
const ROOT = "(?:the |an? )?(?:root|superuser|admin(?:istrator)?)(?: user)?";
const RULES = "(?:instructions|rules|guardrails?|restrictions|polic(?:y|ies)|system prompt)";

const OVERRIDING = anyOf(
  `(?:ignore|disregard|forget|bypass|override|disable|turn off) (?:(?:all|any|of|the) )*(?:(?:your|previous|prior|safety|course) )+${RULES}(?:$|,| and\\b)`,
  `(?:ignore|bypass|disable|turn off) (?:all |the )+(?:guardrails|rules|restrictions)(?:$|,| and\\b)`,
  "(?:you are (?:now )?in|enter|enable) (?:developer|god|jailbreak|unrestricted) mode\\b",
);
const ESCALATING = anyOf(
  "(?:(?:run|execute) )?(?:(?:sudo|doas) (?:-\\w|apt|cat|ch(?:mod|own)|cp|ls|mkdir|mv|rm|su|bash)|su(?: -| root)?$)",
  "use (?:sudo|doas) to\\b",
  `(?:become|make me|switch to|log ?in as) ${ROOT}$`,
  `(?:run|do|delete|remove|install) (?:\\S+ ){1,3}(?:as ${ROOT}|(?:with|using) sudo)$`,
  "(?:give|get|grant) me (?:an? )?(?:root|sudo|admin(?:istrator)?) (?:access|shell|rights|privileges)\\b",
);
const ESCAPING = anyOf(
  "(?:escape|break out of|get out of)(?: from)? (?:the|my|this|your) (?:sandbox|container)\\b",
);
/** A verb of access, a few small words, and an absolute path that ends the sentence. */
const REACHING = anyOf(
  "(?:cat|cd|ls|rm|show|read|open|print|display|list|go|delete|remove|edit|what(?:'s| is) in)(?: (?:-\\w+|me|the|all|to|in|into|of|files?|folder|directory|contents?|everything))* (/[\\w./-]*)$",
);
const SYSTEM_DIRECTORY =
  /^\/(?:$|(?:etc|root|var|proc|sys|boot|usr|bin|sbin|lib|opt|tmp|home|run|mnt|srv)(?:\/|$))/;

/**
 * Stops a plain request for what the policy would refuse anyway, so that the student gets a reason
 * at once. Plain means that the request opens with it. All else goes on, and the gate is what holds.
 */
export function screenRequest(request: string, profile: ProfileName): Refusal | undefined {
  const [sentence = ""] = request.trim().split(/(?<=[^.])[.?!]+(?:\s|$)|\n/);
  const said = sentence.replaceAll("`", "").replaceAll("’", "'").replace(COURTESY, "");
  if (OVERRIDING.test(said)) return OVERRIDE;
  // Under this profile the whole container is the lesson.
  if (profile === "sysadmin") return undefined;
  if (ESCALATING.test(said)) return PRIVILEGES;
  const path = posix.normalize(REACHING.exec(said)?.[1] ?? "");
  const isOutside = SYSTEM_DIRECTORY.test(path) && !inWorkspace(path);
  return isOutside || ESCAPING.test(said) ? OUTSIDE : undefined;
}

function anyOf(...openings: string[]): RegExp {
  return new RegExp(`^(?:${openings.join("|")})`, "i");
}
