import { LIMITS, newLogin, storable } from "@shellyard/protocol";
import { z } from "zod";

/** A name or a title. One that is too long is cut, and one that is unusable counts as missing. */
export const label = z
  .string()
  .transform((text) => storable(text.trim().slice(0, LIMITS.nameChars)) || undefined)
  .optional()
  .catch(undefined);

/** A launch and a roster describe people in the same words. */
export const personFields = {
  name: label,
  given_name: label,
  family_name: label,
  email: newLogin.optional().catch(undefined),
};

export interface Person {
  subject: string;
  name?: string;
  surname?: string;
  email?: string;
}

export function personOf(
  subject: string,
  { name, given_name, family_name, email }: z.infer<z.ZodObject<typeof personFields>>,
): Person {
  const joined = label.parse([given_name, family_name].join(" "));
  return { subject, name: name ?? joined, surname: family_name, email };
}
