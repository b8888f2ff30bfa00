import type { StudentGuardrails } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Section } from "../ui/page.tsx";
import { ListField } from "./list-field.tsx";

interface SectionProps {
  value: StudentGuardrails;
  inherited?: StudentGuardrails | undefined;
  onChange(part: Partial<StudentGuardrails>): void;
}

export function PathsSection({ value, inherited, onChange }: SectionProps): ReactNode {
  return (
    <Section
      title="Protected paths"
      summary="Enforced. One path a line, relative to the workspace. A folder includes its contents, and a pattern such as *.key matches in every folder."
    >
      <ListField
        label="Blocked paths"
        hint="The tutor cannot read, change, rename or remove these."
        example="private"
        entries={value.blockedPaths}
        inherited={inherited?.blockedPaths}
        onChange={(blockedPaths) => onChange({ blockedPaths })}
      />
      <ListField
        label="Read-only paths"
        hint="The tutor can read these, and cannot change them."
        example="tests"
        entries={value.readOnlyPaths}
        inherited={inherited?.readOnlyPaths}
        onChange={(readOnlyPaths) => onChange({ readOnlyPaths })}
      />
    </Section>
  );
}

export function NotesSection({ value, inherited, onChange }: SectionProps): ReactNode {
  return (
    <Section
      title="Guidance"
      summary="Not enforced. The model is asked to follow it, and may not. The built-in tutor does not read it."
    >
      <ListField
        prose
        label="Notes for the tutor"
        hint="In plain language, one note a line."
        example="Explain each option that you use."
        entries={value.notes}
        inherited={inherited?.notes}
        onChange={(notes) => onChange({ notes })}
      />
    </Section>
  );
}
