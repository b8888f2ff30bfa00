import type { LabRole } from "@shellyard/protocol";

export const LAB_ROLES = [
  { value: "instructor", label: "Instructor", summary: "Creates courses." },
  { value: "administrator", label: "Administrator", summary: "Runs the lab, and every course." },
  { value: "member", label: "Member", summary: "Has the roles that courses give." },
] as const;

export function labRoleLabel(role: LabRole): string {
  return LAB_ROLES.find(({ value }) => value === role)?.label ?? role;
}
