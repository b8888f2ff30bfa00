import { askForRead, listLinkable, signingKey } from "@shellyard/db";
import { type Message, requireOwnUrl, signPicked } from "@shellyard/lti";
import { type CourseView, LabError, type LaunchStep } from "@shellyard/protocol";
import type { Launch } from "./launch.ts";

/** The LMS makes the columns once the instructor has saved its own form, which takes a moment. */
const COLUMNS_MADE_SECONDS = 120;

/** Deep Linking: the assignments to pick from, or the answer for the LMS once some are picked. */
export async function pickAssignments(
  { lab, platform, tool, message, answer }: Launch,
  { returnUrl, takesSeveral, data }: NonNullable<Message["deepLinking"]>,
  course: CourseView,
): Promise<LaunchStep> {
  if (course.role === "student") {
    throw new LabError("forbidden", "Only the course's staff can add its assignments to the LMS.");
  }
  const url = requireOwnUrl(platform, returnUrl).href;
  const all = await listLinkable(lab.db, course.id);
  if (answer?.kind !== "pick") {
    const assignments = all.map(({ id, title, opensAt }) => ({ id, title, isDraft: !opensAt }));
    return {
      step: "pick",
      course: { id: course.id, title: course.title },
      takesSeveral,
      assignments,
    };
  }

  const wanted = new Set(answer.assignmentIds);
  const assignments = all.filter(({ id }) => wanted.has(id));
  if (assignments.length < wanted.size) {
    throw new LabError("not_found", "This course has no such assignment. Reload the list.");
  }
  if (assignments.length > 1 && !takesSeveral) {
    throw new LabError("invalid", "The LMS takes one assignment here. Pick one.");
  }
  const picked = {
    deploymentId: message.deploymentId,
    data,
    launchUrl: tool.launchUrl,
    assignments,
  };
  const key = await signingKey(lab.db, lab.settings.SHELLYARD_SECRET);
  await askForRead(lab.db, course.id, COLUMNS_MADE_SECONDS);
  return { step: "return", url, jwt: await signPicked(platform, picked, key) };
}
