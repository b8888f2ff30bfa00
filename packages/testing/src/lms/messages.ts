// What an LMS and a tool say to each other, written from the specifications and not from the lab's code.
import type { LmsCourse, LmsLink, LmsPerson } from "./course.ts";
import type { Habits } from "./habits.ts";

export const SPEC = "https://purl.imsglobal.org/spec";

/** A click in the LMS: on a link, on the tool itself, or on the button that picks content. */
export interface Click {
  course: LmsCourse;
  person: LmsPerson;
  link?: LmsLink;
  picks?: boolean;
  /** Claims that replace those of its token. */
  claims?: Record<string, unknown>;
}

export interface Tool {
  loginUrl: string;
  launchUrl: string;
  deepLinkingUrl: string;
  keySetUrl: string;
}

export interface RegistrationRequest {
  token_endpoint_auth_method: string;
  initiate_login_uri: string;
  redirect_uris: [string];
  jwks_uri: string;
  "https://purl.imsglobal.org/spec/lti-tool-configuration": {
    messages: [{ target_link_uri: string; placements?: string[] }];
  };
}

export function targetOf({ link, picks }: Click, tool: Tool): string {
  return picks ? tool.deepLinkingUrl : (link?.url ?? tool.launchUrl);
}

export function lineItemUrl(
  site: string,
  habits: Habits,
  course: LmsCourse,
  link: LmsLink,
): string {
  return `${site}/courses/${course.id}/line-items/${link.id}${habits.lineItemQuery ?? ""}`;
}

export function launchClaims(site: string, habits: Habits, tool: Tool, click: Click): object {
  const { course, person, link, picks } = click;
  const base = `${site}/courses/${course.id}`;
  const history = course.history.join(",") || "$Context.id.history";
  return {
    sub: person.subject,
    name: person.name,
    email: person.email,
    [`${SPEC}/lti/claim/version`]: "1.3.0",
    [`${SPEC}/lti/claim/message_type`]: picks ? "LtiDeepLinkingRequest" : "LtiResourceLinkRequest",
    [`${SPEC}/lti/claim/target_link_uri`]: targetOf(click, tool),
    [`${SPEC}/lti/claim/roles`]: habits.roles[person.role],
    [`${SPEC}/lti/claim/context`]: { id: course.id, title: course.title },
    [`${SPEC}/lti/claim/resource_link`]: picks ? undefined : { id: link?.id ?? course.id },
    [`${SPEC}/lti/claim/custom`]: { context_history: history, ...link?.custom },
    [`${SPEC}/lti-nrps/claim/namesroleservice`]: { context_memberships_url: `${base}/members` },
    [`${SPEC}/lti-ags/claim/endpoint`]: {
      lineitems: `${base}/line-items${habits.lineItemQuery ?? ""}`,
      lineitem: link && lineItemUrl(site, habits, course, link),
    },
    [`${SPEC}/lti-dl/claim/deep_linking_settings`]: picks && {
      deep_link_return_url: `${base}/picked`,
      accept_types: ["ltiResourceLink"],
      accept_multiple: habits.picksSeveral,
      data: habits.deepLinkingData,
    },
  };
}

export function rosterOf(habits: Habits, course: LmsCourse): object[] {
  return course.people
    .filter(({ hasDropped }) => habits.listsDropped || !hasDropped)
    .map(({ subject, name, email, role, hasDropped }) => ({
      user_id: subject,
      name,
      email,
      status: hasDropped ? "Inactive" : "Active",
      roles: habits.roles[role].map((uri) =>
        habits.shortRolesInRoster ? uri.replace(/.*membership#/, "") : uri,
      ),
    }));
}

const quoted = (text: string): string => text.replace(/[&"<]/g, (c) => `&#${c.charCodeAt(0)};`);

/** A page that sends a form at once, in its own window or in a frame. */
export function formPage(
  form: { method: string; action: string; fields: Record<string, string> },
  { framed = false } = {},
): string {
  const inputs = Object.entries(form.fields).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${quoted(value)}">`,
  );
  const frame = framed ? '<iframe name="tool" title="Tool" width="800" height="600"></iframe>' : "";
  return `<!doctype html><title>LMS</title>${frame}
    <form method="${form.method}" action="${quoted(form.action)}" target="${framed ? "tool" : ""}">
    ${inputs.join("")}</form><script>document.forms[0].submit()</script>`;
}
