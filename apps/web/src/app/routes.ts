import type { CourseView } from "@shellyard/protocol";
import {
  Activity,
  Archive,
  Award,
  ChartBar,
  Cpu,
  Footprints,
  Group,
  History,
  ListChecks,
  type LucideIcon,
  PenLine,
  Plug,
  Puzzle,
  Radio,
  ScrollText,
  Server,
  Settings,
  Shield,
  Sprout,
  SquareTerminal,
  Table2,
  Users,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import type { Me } from "../shared/viewer/me.ts";
import { LabPage } from "../student/lab/lab-page.tsx";

export interface PageRoute {
  /** A wouter pattern. Under `/courses/:courseId`, a page gets its course from `useCourse`. */
  path: string;
  page: ComponentType;
  /** The part of the manual that its Help link opens. A test checks that it exists. */
  help: `docs/${string}.md${string}`;
  /** Who may open it, if not everyone who is signed in. The API enforces this. */
  allows?(me: Me, course: CourseView | undefined): boolean;
  /** `teach` pages have the course's side bar; `top` ones only the top bar. */
  area: "top" | "teach";
  /** Its link in that bar, if it has one. */
  link?: { label: string; icon: LucideIcon };
}

const isStaff = (_: Me, course: CourseView | undefined): boolean =>
  course !== undefined && course.role !== "student";

const isStaffAnywhere = (me: Me): boolean =>
  me.user.isAdmin || me.courses.some((course) => isStaff(me, course));

/** The pages that need no login, and have no bars. */
export const PUBLIC_ROUTES: { path: string; page: ComponentType<{ me: Me | null }> }[] = [
  { path: "/welcome", page: lazy(() => import("../shared/sign-in/welcome-page.tsx")) },
  {
    path: "/single-sign-on",
    page: lazy(() => import("../shared/sign-in/single-sign-on-page.tsx")),
  },
  {
    path: "/from-lms/:platformId/:step",
    page: lazy(() => import("../shared/lms/launch-page.tsx")),
  },
  { path: "/join", page: lazy(() => import("../student/joining/join-page.tsx")) },
];

/** Every other page, in the order of its link. All but the lab are fetched when first opened. */
export const ROUTES: PageRoute[] = [
  {
    path: "/courses/:courseId/lab",
    page: LabPage,
    help: "docs/students/using-the-lab.md",
    area: "top",
    link: { label: "Lab", icon: SquareTerminal },
  },
  {
    path: "/courses/:courseId/work",
    page: lazy(() => import("../student/assignments/work-page.tsx")),
    help: "docs/students/using-the-lab.md#assignments",
    allows: (_, course) => course?.role === "student",
    area: "top",
    link: { label: "Assignments", icon: ListChecks },
  },
  {
    path: "/courses/:courseId/my-skills",
    page: lazy(() => import("../student/practice/skills-page.tsx")),
    help: "docs/students/using-the-lab.md#practice-and-my-skills",
    allows: (_, course) => course?.role === "student",
    area: "top",
    link: { label: "My skills", icon: Sprout },
  },
  {
    path: "/courses/:courseId/my-grades",
    page: lazy(() => import("../student/grades/own-grades-page.tsx")),
    help: "docs/students/using-the-lab.md#assignments",
    allows: (_, course) => course?.role === "student",
    area: "top",
    link: { label: "My grades", icon: Award },
  },
  {
    path: "/courses/:courseId/my-grades/:assignmentId/:exercise",
    page: lazy(() => import("../student/grades/feedback-page.tsx")),
    help: "docs/students/using-the-lab.md#assignments",
    allows: (_, course) => course?.role === "student",
    area: "top",
  },
  {
    path: "/courses/:courseId/attempts/:assignmentId/:attemptId",
    page: lazy(() => import("../shared/marking/attempt-page.tsx")),
    help: "docs/students/using-the-lab.md#assignments",
    area: "top",
  },
  {
    path: "/history",
    page: lazy(() => import("../student/history/own-history-page.tsx")),
    help: "docs/students/using-the-lab.md#what-is-recorded",
    area: "top",
    link: { label: "My history", icon: History },
  },
  {
    path: "/guardrails",
    page: lazy(() => import("../student/guardrails/own-guardrails-page.tsx")),
    help: "docs/students/using-the-lab.md#your-own-guardrails",
    area: "top",
    link: { label: "My guardrails", icon: Shield },
  },
  {
    path: "/model",
    page: lazy(() => import("../administrator/model/model-page.tsx")),
    help: "docs/administrators/models.md",
    allows: (me) => me.user.isAdmin,
    area: "top",
    link: { label: "Model", icon: Cpu },
  },
  {
    path: "/privacy",
    page: lazy(() => import("../shared/privacy/notice-page.tsx")),
    help: "docs/students/using-the-lab.md#what-is-recorded",
    area: "top",
  },
  {
    path: "/courses",
    page: lazy(() => import("../shared/courses/courses-page.tsx")),
    help: "docs/instructors/people.md#courses",
    area: "top",
  },
  {
    path: "/account",
    page: lazy(() => import("../shared/account/account-page.tsx")),
    help: "docs/administrators/sign-in.md#a-second-factor",
    area: "top",
  },
  {
    path: "/users",
    page: lazy(() => import("../administrator/users/users-page.tsx")),
    help: "docs/instructors/people.md#roles",
    allows: (me) => me.user.isAdmin,
    area: "top",
  },
  {
    path: "/lms",
    page: lazy(() => import("../administrator/lms/platforms-page.tsx")),
    help: "docs/instructors/lms.md#registering",
    allows: (me) => me.user.isAdmin,
    area: "top",
  },
  {
    path: "/lms-code",
    page: lazy(() => import("../shared/lms/code-page.tsx")),
    help: "docs/instructors/lms.md#people",
    area: "top",
  },
  {
    path: "/status",
    page: lazy(() => import("../staff/status/status-page.tsx")),
    help: "docs/administrators/monitoring.md",
    allows: isStaffAnywhere,
    area: "top",
    link: { label: "Status", icon: Activity },
  },
  {
    path: "/courses/:courseId/live",
    page: lazy(() => import("../staff/live/live-page.tsx")),
    help: "docs/instructors/live-class.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Live class", icon: Radio },
  },
  {
    path: "/courses/:courseId/students/import",
    page: lazy(() => import("../staff/students/import-page.tsx")),
    help: "docs/instructors/people.md#rosters",
    allows: (_, course) => course?.role === "instructor",
    area: "teach",
  },
  {
    path: "/courses/:courseId/students",
    page: lazy(() => import("../staff/students/students-page.tsx")),
    help: "docs/instructors/people.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Students", icon: Users },
  },
  {
    path: "/courses/:courseId/sections",
    page: lazy(() => import("../staff/sections/sections-page.tsx")),
    help: "docs/instructors/people.md#sections",
    allows: isStaff,
    area: "teach",
    link: { label: "Sections", icon: Group },
  },
  {
    path: "/courses/:courseId/assignments",
    page: lazy(() => import("../staff/assignments/assignments-page.tsx")),
    help: "docs/instructors/assignments.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Assignments", icon: ListChecks },
  },
  {
    path: "/courses/:courseId/assignments/new",
    page: lazy(() => import("../staff/assignments/new-assignment-page.tsx")),
    help: "docs/instructors/assignments.md#setting-one",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/assignments/:assignmentId",
    page: lazy(() => import("../staff/assignments/assignment-page.tsx")),
    help: "docs/instructors/assignments.md",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/exercises",
    page: lazy(() => import("../staff/exercises/exercises-page.tsx")),
    help: "docs/instructors/exercises.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Exercises", icon: Puzzle },
  },
  {
    path: "/courses/:courseId/exercises/:slug",
    page: lazy(() => import("../staff/exercises/editor-page.tsx")),
    help: "docs/instructors/exercises.md#writing-exercises-in-the-browser",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/marking",
    page: lazy(() => import("../staff/marking/marking-page.tsx")),
    help: "docs/instructors/marking.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Marking", icon: PenLine },
  },
  {
    path: "/courses/:courseId/marking/:assignmentId/:exercise",
    page: lazy(() => import("../staff/marking/queue-page.tsx")),
    help: "docs/instructors/marking.md#the-queue",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/marking/:assignmentId/:exercise/work/:attemptId",
    page: lazy(() => import("../staff/marking/work-page.tsx")),
    help: "docs/instructors/marking.md#reading-work",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/marking/:assignmentId/:exercise/similarity",
    page: lazy(() => import("../staff/similarity/similarity-page.tsx")),
    help: "docs/instructors/marking.md#copied-work",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/environments",
    page: lazy(() => import("../staff/environments/environments-page.tsx")),
    help: "docs/instructors/environments.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Environments", icon: Server },
  },
  {
    path: "/courses/:courseId/environments/:name",
    page: lazy(() => import("../staff/environments/environment-page.tsx")),
    help: "docs/instructors/environments.md#making-your-own",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/grades",
    page: lazy(() => import("../staff/grades/grades-page.tsx")),
    help: "docs/instructors/grades.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Grades", icon: Table2 },
  },
  {
    path: "/courses/:courseId/grades/lms",
    page: lazy(() => import("../staff/grades/lms-page.tsx")),
    help: "docs/instructors/grades.md#taking-grades-back-to-an-lms",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/lms",
    page: lazy(() => import("../staff/lms/course-lms-page.tsx")),
    help: "docs/instructors/lms.md#courses",
    allows: isStaff,
    area: "teach",
    link: { label: "LMS", icon: Plug },
  },
  {
    path: "/courses/:courseId/insight",
    page: lazy(() => import("../staff/insight/insight-page.tsx")),
    help: "docs/instructors/grades.md#insight",
    allows: isStaff,
    area: "teach",
    link: { label: "Insight", icon: ChartBar },
  },
  {
    path: "/courses/:courseId/story",
    page: lazy(() => import("../staff/story/story-page.tsx")),
    help: "docs/instructors/live-class.md#a-students-story",
    allows: isStaff,
    area: "teach",
    link: { label: "Stories", icon: Footprints },
  },
  {
    path: "/courses/:courseId/replay/:recordingId",
    page: lazy(() => import("../staff/replay/replay-page.tsx")),
    help: "docs/instructors/live-class.md#replay",
    allows: isStaff,
    area: "teach",
  },
  {
    path: "/courses/:courseId/history",
    page: lazy(() => import("../staff/history/course-history-page.tsx")),
    help: "docs/instructors/first-week.md#after-class",
    allows: isStaff,
    area: "teach",
    link: { label: "History", icon: History },
  },
  {
    path: "/courses/:courseId/audit",
    page: lazy(() => import("../staff/audit/audit-page.tsx")),
    help: "docs/instructors/audit.md",
    allows: isStaff,
    area: "teach",
    link: { label: "Audit", icon: ScrollText },
  },
  {
    path: "/courses/:courseId/guardrails",
    page: lazy(() => import("../staff/guardrails/course-guardrails-page.tsx")),
    help: "docs/instructors/policy.md#guardrails",
    allows: isStaff,
    area: "teach",
    link: { label: "Guardrails", icon: Shield },
  },
  {
    path: "/courses/:courseId/records",
    page: lazy(() => import("../staff/records/records-page.tsx")),
    help: "docs/instructors/privacy.md",
    allows: (_, course) => course?.role === "instructor",
    area: "teach",
    link: { label: "Records", icon: Archive },
  },
  {
    path: "/courses/:courseId/settings",
    page: lazy(() => import("../staff/settings/settings-page.tsx")),
    help: "docs/instructors/first-week.md#deciding-what-the-tutor-may-do",
    allows: isStaff,
    area: "teach",
    link: { label: "Settings", icon: Settings },
  },
];

export interface NavLink {
  href: string;
  label: string;
  icon: LucideIcon;
}

/** The links that this person gets in one of the bars. */
export function navLinks(
  area: PageRoute["area"],
  me: Me,
  course: CourseView | undefined,
): NavLink[] {
  return ROUTES.flatMap(({ path, link, allows, ...route }) => {
    if (!link || route.area !== area || allows?.(me, course) === false) return [];
    if (!course && path.includes(":courseId")) return [];
    return { ...link, href: path.replace(":courseId", course?.id ?? "") };
  });
}

/** Where the lab serves a part of the manual. */
export function helpHref(help: PageRoute["help"]): string {
  return help.replace("docs/", "/help/").replace(".md", "");
}
