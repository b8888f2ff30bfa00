// The names that the LTI specifications give to claims and scopes.
const SPEC = "https://purl.imsglobal.org/spec";

export const CLAIM = {
  messageType: `${SPEC}/lti/claim/message_type`,
  version: `${SPEC}/lti/claim/version`,
  deploymentId: `${SPEC}/lti/claim/deployment_id`,
  targetLinkUri: `${SPEC}/lti/claim/target_link_uri`,
  roles: `${SPEC}/lti/claim/roles`,
  context: `${SPEC}/lti/claim/context`,
  custom: `${SPEC}/lti/claim/custom`,
  grades: `${SPEC}/lti-ags/claim/endpoint`,
  roster: `${SPEC}/lti-nrps/claim/namesroleservice`,
  deepLinking: `${SPEC}/lti-dl/claim/deep_linking_settings`,
  contentItems: `${SPEC}/lti-dl/claim/content_items`,
  deepLinkingData: `${SPEC}/lti-dl/claim/data`,
  toolConfiguration: `${SPEC}/lti-tool-configuration`,
} as const;

export const SCOPE = {
  roster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
  lineItems: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  score: `${SPEC}/lti-ags/scope/score`,
} as const;

export const LTI_VERSION = "1.3.0";

/** The lab's own custom parameters. LMSs differ in what they do to any name but a lower-case one. */
export const CUSTOM = { assignment: "assignment", history: "context_history" } as const;
