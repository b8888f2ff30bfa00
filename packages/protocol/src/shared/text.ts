import { z } from "zod";

/** Makes outside text fit for Postgres, which rejects NUL and unpaired surrogates. */
export function storable(text: string): string {
  return text.replaceAll("\0", "\uFFFD").toWellFormed();
}

/** Text that a person typed: bounded, and refused where it could not be stored as it is. */
export function typedText(maxChars: number): z.ZodString {
  return z
    .string()
    .max(maxChars, `must be at most ${maxChars} characters`)
    .refine((text) => storable(text) === text, "must not hold NUL or broken Unicode");
}
