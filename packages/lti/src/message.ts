import { type CourseRole, LIMITS, lmsId, typedText } from "@shellyard/protocol";
import { z } from "zod";
import { CLAIM, CUSTOM, LTI_VERSION } from "./names.ts";
import { label, type Person, personFields, personOf } from "./people.ts";
import { courseRoleOf } from "./roles.ts";

/** What the lab needs of a launch. */
export interface Message {
  deploymentId: string;
  person: Person;
  role: CourseRole | null;
  context: {
    id: string;
    title: string;
    /** The ids of the courses that this one was copied from, the latest first. */
    history: string[];
    rosterUrl?: string;
    lineItemsUrl?: string;
  };
  /** The assignment that the link was made for, which may be that of a course since copied. */
  assignmentId?: string;
  lineItemUrl?: string;
  /** Set if the LMS asks for assignments to be picked. */
  deepLinking?: { returnUrl: string; takesSeveral: boolean; data?: string };
}

const MOST_HISTORY = 50;

/** Some platforms send a number where the specification has text. */
export const anId = z.preprocess((id) => (typeof id === "number" ? String(id) : id), lmsId);
export const anAssignmentId = z.guid().toLowerCase().optional().catch(undefined);
export const anAddress = typedText(LIMITS.lmsUrlChars).min(1);
const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const everyLaunch = z.object({
  ...personFields,
  sub: anId,
  [CLAIM.version]: z.literal(LTI_VERSION),
  [CLAIM.deploymentId]: anId,
  [CLAIM.roles]: z.array(z.string()),
  [CLAIM.context]: z.object({ id: anId, title: label, label }),
  [CLAIM.targetLinkUri]: optional(anAddress),
  [CLAIM.custom]: optional(
    z.object({ [CUSTOM.assignment]: anAssignmentId, [CUSTOM.history]: optional(z.string()) }),
  ),
  [CLAIM.roster]: optional(z.object({ context_memberships_url: anAddress })),
  [CLAIM.grades]: optional(
    z.object({ lineitems: optional(anAddress), lineitem: optional(anAddress) }),
  ),
});

export const launchClaims = z.discriminatedUnion(CLAIM.messageType, [
  everyLaunch.extend({ [CLAIM.messageType]: z.literal("LtiResourceLinkRequest") }),
  everyLaunch.extend({
    [CLAIM.messageType]: z.literal("LtiDeepLinkingRequest"),
    [CLAIM.deepLinking]: z.object({
      deep_link_return_url: typedText(LIMITS.lmsHintChars),
      accept_multiple: z.unknown().optional(),
      data: typedText(LIMITS.lmsHintChars).nullish(),
    }),
  }),
]);

export function messageOf(claims: z.infer<typeof launchClaims>): Message {
  const { [CLAIM.context]: context, [CLAIM.custom]: custom, [CLAIM.grades]: grades } = claims;
  // An LMS may drop a link's custom parameters when it copies a course, and keep its address.
  const target = URL.parse(claims[CLAIM.targetLinkUri] ?? "")?.searchParams;
  const settings = CLAIM.deepLinking in claims ? claims[CLAIM.deepLinking] : undefined;
  return {
    deploymentId: claims[CLAIM.deploymentId],
    person: personOf(claims.sub, claims),
    role: courseRoleOf(claims[CLAIM.roles]),
    context: {
      id: context.id,
      title: context.title ?? context.label ?? "Course",
      history: historyOf(custom?.[CUSTOM.history]),
      rosterUrl: claims[CLAIM.roster]?.context_memberships_url,
      lineItemsUrl: grades?.lineitems,
    },
    assignmentId:
      custom?.[CUSTOM.assignment] ?? anAssignmentId.parse(target?.get(CUSTOM.assignment)),
    lineItemUrl: grades?.lineitem,
    deepLinking: settings && {
      returnUrl: settings.deep_link_return_url,
      takesSeveral: String(settings.accept_multiple) === "true",
      data: settings.data ?? undefined,
    },
  };
}

/** An LMS that does not know the variable sends its name back. */
function historyOf(list = ""): string[] {
  const ids = list.split(",", MOST_HISTORY).map((id) => id.trim());
  return ids.filter((id) => lmsId.safeParse(id).success && !id.startsWith("$"));
}
