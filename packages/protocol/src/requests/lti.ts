import { z } from "zod";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { personName } from "./accounts.ts";
import { pageLimit, wholeParameter } from "./lists.ts";
import { sectionFilter } from "./sections.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
// A site goes into a Content-Security-Policy, where other characters have a meaning.
const PLAIN_HOST = /^([a-z\d.-]+|\[[a-f\d:]+\])$/;

function isLmsAddress(text: string): boolean {
  const url = URL.parse(text);
  if (!url || url.username || url.password || !PLAIN_HOST.test(url.hostname)) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.test(url.hostname));
}

export const lmsUrl = typedText(LIMITS.lmsUrlChars)
  .trim()
  .refine(isLmsAddress, "must be an address that starts with https://");

/** An id that an LMS chose, in whatever format. */
export const lmsId = typedText(LIMITS.lmsIdChars).min(1, "must not be empty");

export const newLtiPlatform = z.object({
  name: personName,
  sites: z
    .array(lmsUrl.overwrite((site) => URL.parse(site)?.origin ?? site))
    .min(1, "must hold the LMS's address")
    .max(LIMITS.lmsSites)
    .describe("Where people open the LMS. Only these may frame a launch, or be sent its tokens."),
});

export const ltiRegistration = z.object({
  issuer: lmsId.trim(),
  clientId: lmsId.trim(),
  deploymentIds: z.array(lmsId.trim()).max(LIMITS.lmsDeployments),
  authorizationUrl: lmsUrl,
  tokenUrl: lmsUrl,
  keySetUrl: lmsUrl,
  audience: lmsId.trim().nullable().describe("Of the lab's token requests. Null is the token URL."),
});
export type LtiRegistration = z.infer<typeof ltiRegistration>;

export const ltiPlatformChange = newLtiPlatform.extend({ registration: ltiRegistration }).partial();
export type LtiPlatformChange = z.infer<typeof ltiPlatformChange>;

export const ltiPlatform = z
  .object({
    id: z.uuid(),
    name: z.string(),
    sites: z.array(z.string()),
    registration: ltiRegistration.nullable().describe("Null until the LMS has been set up."),
    refusal: z
      .object({ message: z.string(), at: z.iso.datetime(), deploymentId: z.string().nullable() })
      .nullable()
      .describe("Of the last launch that was refused. It may name a deployment to allow."),
  })
  .meta({ id: "LtiPlatform" });
export type LtiPlatform = z.infer<typeof ltiPlatform>;

const marksPaused = z.boolean().describe("The lab was restored, and sends no marks until told to.");

export const ltiTool = z.object({
  marksPaused,
  loginUrl: z.string(),
  launchUrl: z.string(),
  deepLinkingUrl: z.string(),
  keySetUrl: z.string(),
  canvasJson: z.string().describe("To paste into a developer key of Canvas."),
  keys: z.array(z.object({ id: z.uuid(), signsFrom: z.iso.datetime() })),
});
export type LtiTool = z.infer<typeof ltiTool>;

export const ltiFinding = z.object({ name: z.string(), ok: z.boolean(), message: z.string() });
export type LtiFinding = z.infer<typeof ltiFinding>;

/** What an LMS sends to begin a launch. */
export const ltiLogin = z.object({
  iss: lmsId,
  login_hint: typedText(LIMITS.lmsHintChars),
  client_id: lmsId.optional(),
  lti_deployment_id: lmsId.optional(),
  lti_message_hint: typedText(LIMITS.lmsHintChars).optional(),
  target_link_uri: typedText(LIMITS.lmsUrlChars).optional(),
});
export type LtiLogin = z.infer<typeof ltiLogin>;

export const launchAnswer = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("connect"),
    code: typedText(100).optional().describe("From `POST /me/lms-code`, in place of a login."),
  }),
  z.object({ kind: z.literal("keep-apart") }),
  z.object({ kind: z.literal("new-course"), timeZone: typedText(100).optional() }),
  z.object({ kind: z.enum(["link-course", "copy-course"]), courseId: z.guid() }),
  z.object({
    kind: z.literal("pick"),
    assignmentIds: z
      .array(z.guid())
      .max(LIMITS.pickedAssignments)
      .describe("None makes a link to the course."),
  }),
]);
export type LaunchAnswer = z.infer<typeof launchAnswer>;

export const launchRequest = z.object({
  launchId: z.guid(),
  secret: typedText(100).optional().describe("For a frame, which may have no cookies."),
  answer: launchAnswer.optional().describe("To the question that the last step asked."),
});

const titled = z.object({ id: z.uuid(), title: z.string() });

export const launchStep = z.discriminatedUnion("step", [
  z.object({
    step: z.literal("account"),
    lms: z.string(),
    person: z.string().describe("Who the LMS says this is."),
    namesake: z.string().nullable().describe("The login of an account with their address."),
    loggedInAs: z.string().nullable(),
  }),
  z.object({
    step: z.literal("course"),
    title: z.string(),
    courses: z.array(titled).describe("Those that the instructor can link or copy."),
    copyOf: z.uuid().nullable().describe("The one whose course in the LMS this is a copy of."),
    isForeignCopy: z.boolean().describe("It is a copy of a course that they do not teach here."),
  }),
  z.object({
    step: z.literal("pick"),
    course: titled,
    takesSeveral: z.boolean(),
    assignments: z.array(titled.extend({ isDraft: z.boolean() })),
  }),
  z.object({ step: z.literal("return"), url: z.string(), jwt: z.string() }),
  z.object({ step: z.literal("enter"), next: z.string() }),
]);
export type LaunchStep = z.infer<typeof launchStep>;

export const ltiLink = z.object({
  id: z.uuid(),
  platform: z.string(),
  title: z.string().describe("Of the course in the LMS."),
  members: z.int(),
  waiting: z.int().describe("People who must first connect the account that has their address."),
  lineItems: z.int(),
  readAt: z.iso.datetime().nullable().describe("When its roster was last read."),
  readError: z.string().nullable(),
  isDue: z.boolean().describe("Whether its roster is about to be read."),
  marksPaused,
});
export type LtiLink = z.infer<typeof ltiLink>;

export const lmsPair = z.object({
  fromLms: z.object({ id: z.uuid(), name: z.string() }),
  listed: z.object({ login: z.string(), name: z.string() }).describe("Who has that address here."),
  isContested: z.boolean().describe("Whether another account has given the same address."),
});
export type LmsPair = z.infer<typeof lmsPair>;

export const lmsPairChoice = z.object({
  userIds: z.array(z.guid()).max(LIMITS.lmsPairsAtOnce).describe("Of the accounts from the LMS."),
});

export const scoreState = z.enum(["sent", "waiting", "failed", "held"]);
export type ScoreState = z.infer<typeof scoreState>;

export const ltiScore = z.object({
  lineItemId: z.uuid(),
  student: z.object({ id: z.uuid(), login: z.string(), name: z.string() }),
  assignment: z.string(),
  mark: z.number().nullable(),
  awaitsHand: z.boolean(),
  state: scoreState,
  error: z.string().nullable(),
  sentAt: z.iso.datetime().nullable(),
  dueAt: z.iso.datetime().nullable().describe("Of the next try."),
});
export type LtiScore = z.infer<typeof ltiScore>;

export const scoreQuery = sectionFilter.extend({
  state: scoreState.optional(),
  cursor: wholeParameter(0, 2 ** 31 - 1).optional(),
  limit: pageLimit.default(100),
});
export type ScoreQuery = z.infer<typeof scoreQuery>;

export const scoreSelection = sectionFilter.extend({
  state: scoreState.optional(),
  lineItemId: z.guid().optional(),
  studentId: z.guid().optional(),
});
export type ScoreSelection = z.infer<typeof scoreSelection>;
