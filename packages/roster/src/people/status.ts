import { fold } from "../cells/text.ts";

/** Registrars put these inside longer phrases, such as "Web Drop" and "Withdrawn (medical)". */
const LEAVING_WORD =
  /\b(drop(ped)?|withdr[ae]w\w*|inactive|deleted|cancell?ed|suspended|removed|(un|dis|de)-?(enroll?ed|registered)|not (enroll?ed|registered|current)|wait[ -]?list\w*|abgemeldet|storniert|inaktiv|d[eé]sinscrite?|abandon\w*|baja|retirad[oa]|trancad[oa])\b/i;
/** These mean that a student has left only if they are the whole cell. */
const LEAVING_CODE = /^(d|dd|dw|w|wd|wf|wp|wl|no|false|left)$/;

/** Whether a roster's status says that the student is not in the class. */
export function isNotEnrolled(status: string): boolean {
  const isDenied = /^not (drop|withdr)/i.test(status);
  return (
    !isDenied && (LEAVING_WORD.test(status.replaceAll("_", " ")) || LEAVING_CODE.test(fold(status)))
  );
}
