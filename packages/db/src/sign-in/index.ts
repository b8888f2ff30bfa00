export { describeLink, findLinkHolder, redeemLink } from "./link-use.ts";
export {
  admitLmsPerson,
  connectLmsPerson,
  findNamesake,
  keepApart,
  type LmsPerson,
  mayHaveOtherAccount,
} from "./lms-identities.ts";
export { confirmLmsPairs, listLmsPairs } from "./lms-pairs.ts";
export { confirmLogin, findEarlierAccount, mergeEarlierAccount } from "./proving.ts";
export { admitIdentity, connectIdentity, type Identity } from "./single-sign-on.ts";
