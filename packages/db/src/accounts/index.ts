export {
  addLabUser,
  describeAccount,
  findProvenUser,
  hasAdministrator,
  listUsers,
  requireLabUser,
  setLabRole,
} from "./lab-users.ts";
export { describeLink, findLinkHolder, redeemLink } from "./link-use.ts";
export { type AccountLink, inviteFirstAdministrator, inviteStudents, issueLink } from "./links.ts";
export {
  admitLmsPerson,
  connectLmsPerson,
  findNamesake,
  keepApart,
  type LmsPerson,
  mayHaveOtherAccount,
} from "./lms-identities.ts";
export { confirmLmsPairs, listLmsPairs } from "./lms-pairs.ts";
export { createNamedToken, listNamedTokens, revokeNamedToken } from "./named-tokens.ts";
export { confirmLogin, findEarlierAccount, mergeEarlierAccount } from "./proving.ts";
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
export { type DemoAccounts, retireDemo, seedDemo } from "./seed.ts";
export { admitIdentity, connectIdentity, type Identity } from "./single-sign-on.ts";
export { findTokenHolder, issueToken, revokeToken, revokeTokensOf } from "./tokens.ts";
export {
  checkPassword,
  createUser,
  findUser,
  normalLogin,
  setPassword,
} from "./users.ts";
export { reviewViewers, type Viewer, type ViewerStanding } from "./viewers.ts";
export { SandboxesRunning } from "./work.ts";
