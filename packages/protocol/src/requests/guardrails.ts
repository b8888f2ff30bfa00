import { z } from "zod";
import { guardrailLists, guardrails, studentGuardrails } from "../courses/guardrails.ts";

export const courseGuardrailsChange = guardrails.partial().strict();

/** For a request that saves guardrails. */
export const guardrailsBase = {
  base: guardrailLists
    .strict()
    .optional()
    .describe("The lists as you read them. What others have saved in them since is then kept."),
};

const ownFields = { ...studentGuardrails.partial().shape, ...guardrailsBase };

export const ownGuardrailsChange = z.strictObject(ownFields, {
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
