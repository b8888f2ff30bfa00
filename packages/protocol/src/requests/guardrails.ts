import { z } from "zod";
import { guardrails, studentGuardrails } from "../guardrails.ts";

export const courseGuardrailsChange = guardrails.partial().strict();

export const ownGuardrailsChange = z.strictObject(studentGuardrails.partial().shape, {
  error: (issue) =>
    issue.code === "unrecognized_keys"
      ? `Your own guardrails can only tighten the course's, so they cannot set ${issue.keys.join(" or ")}. Set blockedPaths, readOnlyPaths or notes`
      : undefined,
});

/** What a student's own guardrails add to, in one course. */
export const inheritedGuardrails = studentGuardrails.extend({
  courseId: z.uuid(),
  title: z.string(),
  profile: guardrails.shape.profile,
});
export type InheritedGuardrails = z.infer<typeof inheritedGuardrails>;
