export {
  addLabUser,
  describeAccount,
  findProvenUser,
  hasAdministrator,
  listUsers,
  requireLabUser,
  setLabRole,
} from "./lab-users.ts";
export { type AccountLink, inviteFirstAdministrator, inviteStudents, issueLink } from "./links.ts";
export { createNamedToken, listNamedTokens, revokeNamedToken } from "./named-tokens.ts";
export { readableSecret } from "./readable-secret.ts";
export { renameUser } from "./renaming.ts";
export { readSecondFactorRule, writeSecondFactorRule } from "./second-factor-rule.ts";
export {
  beginSecondFactor,
  confirmSecondFactor,
  describeSecondFactor,
  type OfferedCode,
  removeSecondFactor,
  renewRecoveryCodes,
  spendCode,
} from "./second-factors.ts";
export { findTokenHolder, issueToken, revokeToken, revokeTokensOf } from "./tokens.ts";
export {
  checkPassword,
  createUser,
  findUser,
  normalLogin,
  setPassword,
} from "./users.ts";
