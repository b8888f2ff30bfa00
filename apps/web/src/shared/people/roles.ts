import type { CourseRole } from "@shellyard/protocol";

export const ROLES = [
  { value: "student", label: "Student", summary: "Works in the lab." },
  { value: "assistant", label: "Teaching assistant", summary: "Sees the class's work." },
  { value: "instructor", label: "Instructor", summary: "Also changes the course." },
] as const;

export function roleLabel(role: CourseRole): string {
  return ROLES.find(({ value }) => value === role)?.label ?? role;
}
