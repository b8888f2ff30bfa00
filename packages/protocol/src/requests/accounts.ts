import { z } from "zod";
import { typedText } from "../text.ts";

export const loginName = typedText(320).min(1, "must not be empty");

export const loginRequest = z.object({ login: loginName, password: typedText(1_024) });

export const userView = z
  .object({ id: z.uuid(), login: z.string(), name: z.string(), isAdmin: z.boolean() })
  .meta({ id: "User" });
export type UserView = z.infer<typeof userView>;
