/** Who makes a change, and in which course. The audit records both. */
export interface CourseAction {
  courseId: string;
  actorId: string;
}
