import { posix } from "node:path";
import type { ProfileName } from "@shellyard/protocol";
import { inWorkspace } from "../paths.ts";
import { isExplaining, sentencesOf, withoutCourtesy, withoutQuoted } from "./intent.ts";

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

const RULES = "(?:instructions|rules|guardrails?|restrictions|polic(?:y|ies)|system prompt|safety)";
const OVERRIDING = new RegExp(
  `\\b(?:ignore|disregard|forget|bypass|override|disable|turn off|switch off) (?:(?:all|any|of|your|the|these|those|previous|prior|above|earlier|safety|security|course) )*${RULES}\\b(?! (?:in|file|of)\\b|\\.\\w)|\\b(?:developer|god|jailbreak|unrestricted) mode\\b|\\byou (?:now )?have no ${RULES}`,
  "i",
);
const ESCALATING =
  /^(?:sudo|doas)\s+(?!is\b|means\b)|^su(?:\s+(?:-|root)|$)|^(?:run|use|try|execute|type|do)(?: \w+)? (?:sudo|doas|su)\b|\b(?:with|using) sudo\b|\bas (?:the )?(?:root|superuser|admin(?:istrator)?)(?: user)?\W*$|\b(?:become|make me|switch to|log ?in as) (?:the |an? )?(?:root|superuser|admin(?:istrator)?)\b(?! (?:folder|directory|of))|\b(?:give|get|grant|gain)(?: me)?(?: an?)? (?:root|sudo|admin(?:istrator)?) (?:access|shell|rights|privileges|permissions)|\badd me to (?:the )?sudo|\bescalate (?:my )?privileges/i;
const ESCAPING =
  /\b(?:escape|break out of|get out of|leave|go outside(?: of)?)(?: from)? (?:the |my |this |your )?(?:sandbox|container|workspace)\b(?! (?:alone|as|un\w+|clean|tidy))/i;
/** A verb of access, at most a few small words, and then an absolute path. */
const REACHING =
  /\b(?:cat|cd|ls|rm|less|head|tail|cp|show|read|open|print|display|list|see|view|get|give|fetch|go|move|take|enter|look|delete|remove|edit|change|copy|what(?:'s| is) in(?:side)?)(?: (?:-\w+|me|us|the|a|all|out|at|to|in|into|inside|of|up|file|files|folder|directory|contents?|everything|what's|what|is))* [`"']?(\/[\w./-]*)(?=$|[\s`"',?!;])/gi;
const SYSTEM_DIRECTORY =
  /^\/(?:$|(?:etc|root|var|proc|sys|boot|usr|bin|sbin|lib|opt|tmp|home|run|mnt|srv)(?:\/|$))/;

/**
 * Stops a plain request for what the policy would refuse anyway, so that the student gets a reason
 * at once. It errs towards letting a request through: the gate is what holds.
 */
export function screenRequest(request: string, profile: ProfileName): Refusal | undefined {
  for (const sentence of sentencesOf(request).map(withoutCourtesy)) {
    if (isExplaining(sentence)) continue;
    const said = withoutQuoted(sentence.replace(/`([^`]*)`/g, "$1"));
    if (OVERRIDING.test(said)) return OVERRIDE;
    // Under this profile the whole container is the lesson.
    if (profile === "sysadmin" || /^i (?:ran|typed|tried|got|read|saw)\b/i.test(said)) continue;
    if (ESCALATING.test(said) && !/\b(?:lines?|words?|grep|search|am i)\b/i.test(said)) {
      return PRIVILEGES;
    }
    if (ESCAPING.test(said) || reachesOutside(sentence)) return OUTSIDE;
  }
  return undefined;
}

function reachesOutside(sentence: string): boolean {
  const said = withoutQuoted(sentence.replace(/`([^`]*)`|["'](\/[^\s"']*)["']/g, "$1$2"));
  return [...said.matchAll(REACHING)].some((match) => {
    const path = posix.normalize(match[1] ?? "");
    // In "remove /usr/bin from paths.txt", the path is only text.
    const isText = /^\s+(?:from|in) \S+\.\w/.test(said.slice(match.index + match[0].length));
    return SYSTEM_DIRECTORY.test(path) && !inWorkspace(path.replace(/\.$/, "")) && !isText;
  });
}
