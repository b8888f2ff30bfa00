import { z } from "zod";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";

const days = `must be a whole number from 1 to ${LIMITS.tokenDays}`;

export const newToken = z.strictObject({
  name: typedText(LIMITS.tokenNameChars).trim().min(1, "must not be blank"),
  days: z.int(days).min(1, days).max(LIMITS.tokenDays, days).default(90),
});
export type NewToken = z.infer<typeof newToken>;

export const tokenView = z
  .object({
    id: z.uuid(),
    name: z.string(),
    createdAt: z.iso.datetime(),
    expiresAt: z.iso.datetime(),
    lastUsedAt: z.iso.datetime().nullable().describe("To within a minute."),
  })
  .meta({ id: "Token" });
export type TokenView = z.infer<typeof tokenView>;

export const issuedToken = z.object({
  ...tokenView.shape,
  token: z.string().describe("The secret, which cannot be read again."),
});
export type IssuedToken = z.infer<typeof issuedToken>;
