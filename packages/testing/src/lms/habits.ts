const MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership";

export type LmsRole = "student" | "assistant" | "instructor" | "observer";

/** Where LMSs differ. These follow their sources, manuals and bug reports, and no live system. */
export interface Habits {
  product: string;
  /** One that all its sites share. Without it, the site's own address. */
  issuer?: string;
  loginMethod: "GET" | "POST";
  roles: Record<LmsRole, string[]>;
  /** Its roster says `Learner` where a launch has the whole URI. */
  shortRolesInRoster?: boolean;
  /** It lists those who have dropped as inactive, and does not just leave them out. */
  listsDropped?: boolean;
  /** What it wants as a client assertion's `aud`, if not its token URL. */
  audience?: string;
  /** What its configuration gives as `authorization_server`, if not that audience. */
  authorizationServer?: string;
  /** Dynamic Registration names no deployment, since that is made afterwards. */
  deploysLater?: boolean;
  keysHaveNoAlg?: boolean;
  /** A message hint works once. */
  spendsHints?: boolean;
  lineItemQuery?: string;
  /** Two timestamps within so many milliseconds count as the same, and the second is refused. */
  timestampStep: number;
  staleScoreStatus: number;
  picksSeveral: boolean;
  /** It wants this back with what was picked. */
  deepLinkingData?: string;
}

const ROLES: Habits["roles"] = {
  student: [`${MEMBERSHIP}#Learner`],
  assistant: [`${MEMBERSHIP}/Instructor#TeachingAssistant`],
  instructor: [`${MEMBERSHIP}#Instructor`],
  observer: [`${MEMBERSHIP}#Mentor`],
};

const USUAL = { loginMethod: "POST", roles: ROLES, timestampStep: 1, picksSeveral: true } as const;

export const HABITS = {
  Canvas: {
    ...USUAL,
    product: "canvas",
    issuer: "https://canvas.instructure.com",
    roles: {
      ...ROLES,
      // A launch has the roles that someone holds anywhere in the institution, too.
      student: [
        ...ROLES.student,
        `${MEMBERSHIP.replace("membership", "institution/person")}#Instructor`,
      ],
      assistant: [...ROLES.instructor, ...ROLES.assistant],
    },
    authorizationServer: "canvas.instructure.com",
    deploysLater: true,
    staleScoreStatus: 400,
    picksSeveral: false,
  },
  Moodle: {
    ...USUAL,
    product: "moodle",
    roles: {
      ...ROLES,
      instructor: [
        ...ROLES.instructor,
        `${MEMBERSHIP.replace("membership", "system/person")}#Administrator`,
      ],
    },
    shortRolesInRoster: true,
    spendsHints: true,
    lineItemQuery: "?type_id=1",
    timestampStep: 1_000,
    staleScoreStatus: 409,
  },
  Brightspace: {
    ...USUAL,
    product: "desire2learn",
    audience: "https://api.brightspace.com/auth/token",
    deploysLater: true,
    keysHaveNoAlg: true,
    staleScoreStatus: 409,
  },
  Blackboard: {
    ...USUAL,
    product: "BlackboardLearn",
    issuer: "https://blackboard.com",
    loginMethod: "GET",
    listsDropped: true,
    spendsHints: true,
    deploysLater: true,
    staleScoreStatus: 409,
    deepLinkingData: "_12_1::_34_1::-1::false",
  },
} satisfies Record<string, Habits>;
