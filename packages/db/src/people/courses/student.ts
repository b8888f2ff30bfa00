/** One person in one course. */
export interface Student {
  courseId: string;
  userId: string;
}
