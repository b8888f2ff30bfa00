import { z } from "zod";
import { MIN_PASSWORD_CHARS } from "../shared/constants.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { pageLimit, searchText } from "./lists.ts";

export const loginName = typedText(320).min(1, "must not be empty");

export const oneTimeCode = typedText(100).describe(
  "From the authenticator app, or a recovery code.",
);

export const loginRequest = z.object({
  login: loginName,
  password: typedText(1_024),
  code: oneTimeCode.optional(),
});

export const userView = z
  .object({ id: z.uuid(), login: z.string(), name: z.string(), isAdmin: z.boolean() })
  .meta({ id: "User" });
export type UserView = z.infer<typeof userView>;

/** A login for a new account: one word, with nothing in it that cannot be seen. */
export const newLogin = loginName
  .trim()
  .regex(/^[^\s\p{C}]+$/u, "must be an e-mail address or a user name, with no spaces");

export const personName = typedText(LIMITS.nameChars).trim().min(1, "must not be blank");

export const newPassword = typedText(1_024).min(
  MIN_PASSWORD_CHARS,
  `must be at least ${MIN_PASSWORD_CHARS} characters`,
);

export const loggedIn = z.object({ token: z.string(), user: userView });
export type LoggedIn = z.infer<typeof loggedIn>;

export const passwordChange = z.object({ current: typedText(1_024), password: newPassword });

export const loginMethods = z.object({
  singleSignOn: z.string().nullable().describe("The OpenID Connect provider's name, if any."),
  needsAdministrator: z.boolean(),
});

export const loginProof = z
  .enum(["proven", "chosen", "set-aside"])
  .describe(
    "A login is chosen if it came with a join code or from an LMS. It is set aside once staff or " +
      "single sign-on name that login, which then goes to a new account.",
  );
export type LoginProof = z.infer<typeof loginProof>;

export const accountView = z.object({
  hasPassword: z.boolean(),
  hasSingleSignOn: z.boolean(),
  secondFactor: z
    .enum(["off", "on", "required"])
    .describe("While it is `required`, the caller can do nothing but set one up."),
  recoveryCodesLeft: z.int(),
  mayCreateCourses: z.boolean(),
  proof: loginProof,
  hasEarlierAccount: z
    .boolean()
    .describe("Someone joined by code as this person. If it was they, the two accounts can merge."),
});
export type AccountView = z.infer<typeof accountView>;

export const issuedLink = z.object({ url: z.string(), expiresAt: z.iso.datetime() });
export type IssuedLink = z.infer<typeof issuedLink>;

export const linkRequest = z.object({
  token: typedText(200).describe("The part of the link that follows its `#`."),
});

export const linkView = z.object({
  purpose: z.enum(["first-administrator", "invitation", "reset"]),
  login: z.string().nullable(),
  name: z.string().nullable().describe("Null if the lab does not know it yet."),
  needsCode: z.boolean().describe("The account has a second factor, which a reset does not lift."),
});
export type LinkView = z.infer<typeof linkView>;

export const linkUse = linkRequest.extend({
  password: newPassword,
  code: oneTimeCode.optional(),
  login: newLogin.optional().describe("For the first administrator."),
  name: personName.optional().describe("Taken only if the lab does not know it yet."),
});
export type LinkUse = z.infer<typeof linkUse>;

export const labRole = z
  .enum(["administrator", "instructor", "member"])
  .describe("An instructor can create courses. A member has only the roles that courses give.");
export type LabRole = z.infer<typeof labRole>;

/** What every list of people says of each. */
export const personView = z.object({
  id: z.uuid(),
  login: z.string(),
  name: z.string(),
  surname: z.string().nullable().describe("Null if it is taken to be the name's last word."),
  claimed: z.boolean().describe("Whether they have a password, single sign-on or an LMS yet."),
  fromLms: z.boolean().describe("Whether an LMS logs them in."),
  proof: loginProof,
});
export type PersonView = z.infer<typeof personView>;

export const personOrder = z.enum(["login", "surname", "name"]);
export type PersonOrder = z.infer<typeof personOrder>;

export const personChange = z.object({
  name: personName.optional(),
  surname: personName.optional().describe("What lists sort by, if not the name's last word."),
});
export type PersonChange = z.infer<typeof personChange>;

export const labUser = personView.extend({ role: labRole, hasSecondFactor: z.boolean() });
export type LabUser = z.infer<typeof labUser>;

export const newLabUser = z.object({ login: newLogin, name: personName.optional(), role: labRole });

export const labUserChange = personChange.extend({ role: labRole.optional() });

export const userQuery = z.object({
  q: searchText.optional().describe("Text to find in the login or the name."),
  sort: personOrder.default("login"),
  cursor: loginName.optional(),
  limit: pageLimit.default(100),
});
export type UserQuery = z.infer<typeof userQuery>;
