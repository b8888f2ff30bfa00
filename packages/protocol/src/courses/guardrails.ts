import { z } from "zod";
import { LabError } from "../shared/errors.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";

export const profileName = z.enum(["beginner", "ask-first", "allowlist", "sysadmin"]);
export type ProfileName = z.infer<typeof profileName>;

const entries = z
  .array(typedText(LIMITS.guardrailChars).regex(/\S/, "must not be blank"))
  .max(LIMITS.guardrailEntries);

/** What a student may set: each entry can only take something away from the tutor. */
export const studentGuardrails = z.object({
  blockedPaths: entries,
  readOnlyPaths: entries,
  /** Guidance for the tutor in plain language. Nothing enforces it. */
  notes: entries,
});
export type StudentGuardrails = z.infer<typeof studentGuardrails>;

export const guardrails = studentGuardrails.extend({
  profile: profileName,
  allow: entries,
  ask: entries,
  deny: entries,
});
export type Guardrails = z.infer<typeof guardrails>;

export const DEFAULT_GUARDRAILS: Guardrails = {
  profile: "beginner",
  blockedPaths: [],
  readOnlyPaths: [],
  notes: [],
  allow: [],
  ask: [],
  deny: [],
};

/** Stacks layers, widest first: the lists add up, and the last profile named wins. */
export function combineGuardrails(...layers: Partial<Guardrails>[]): Guardrails {
  const all = (list: Exclude<keyof Guardrails, "profile">): string[] => [
    ...new Set(layers.flatMap((layer) => layer[list] ?? [])),
  ];
  return {
    profile: layers.findLast((layer) => layer.profile)?.profile ?? DEFAULT_GUARDRAILS.profile,
    blockedPaths: all("blockedPaths"),
    readOnlyPaths: all("readOnlyPaths"),
    notes: all("notes"),
    allow: all("allow"),
    ask: all("ask"),
    deny: all("deny"),
  };
}

export const guardrailLists = guardrails.omit({ profile: true }).partial();
export type GuardrailLists = z.infer<typeof guardrailLists>;

/** The new values of some fields, and in `base` the lists as they were when editing began. */
export type GuardrailsEdit<Stored> = Partial<Stored> & { base?: GuardrailLists | undefined };

/**
 * The fields that an edit sets. A list with a base gets only the editor's additions and removals,
 * so that what someone else has saved since stands too.
 */
export function mergeEdit<Stored extends GuardrailLists>(
  stored: Stored,
  { base = {}, ...change }: GuardrailsEdit<Stored>,
): Partial<Stored> {
  const merged = guardrailLists.keyof().options.flatMap((list) => {
    const [from, mine, theirs = []] = [base[list], (change as GuardrailLists)[list], stored[list]];
    if (!from || !mine) return [];
    const kept = mine.filter((entry) => theirs.includes(entry) || !from.includes(entry));
    const entries = [...new Set([...kept, ...theirs.filter((entry) => !from.includes(entry))])];
    if (entries.length <= LIMITS.guardrailEntries) return [[list, entries]];
    const most = `the most is ${LIMITS.guardrailEntries}. Remove some`;
    throw new LabError(
      "conflict",
      `With what was saved meanwhile, a list would have ${entries.length} entries, and ${most}.`,
    );
  });
  return { ...change, ...Object.fromEntries(merged) };
}
