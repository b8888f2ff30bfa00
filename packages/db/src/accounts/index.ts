export { type DemoAccounts, seedAdministrator, seedDemo } from "./seed.ts";
export { findTokenHolder, issueToken, revokeToken, revokeTokensOf } from "./tokens.ts";
export { checkPassword, createUser, type NewUser, normalLogin, setPassword } from "./users.ts";
export { reviewViewers, type Viewer, type ViewerStanding } from "./viewers.ts";
