import type { Guardrails, ProfileName } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Choice } from "../ui/choice.tsx";
import { Callout } from "../ui/feedback.tsx";
import { Section } from "../ui/page.tsx";
import { ListField } from "./list-field.tsx";

interface SectionProps {
  value: Guardrails;
  onChange(part: Partial<Guardrails>): void;
}

const PROFILES: { value: ProfileName; label: string; summary: string }[] = [
  {
    value: "beginner",
    label: "Beginner",
    summary:
      "Looking and small, safe changes run. Anything destructive or unclear asks. Leaving the workspace is refused.",
  },
  {
    value: "ask-first",
    label: "Ask first",
    summary: "A few exact commands run. Everything else asks, unless Beginner would refuse it.",
  },
  {
    value: "allowlist",
    label: "Allow-list",
    summary: "Only basic file programs such as ls, cat, grep and mv. Any other is refused.",
  },
  {
    value: "sysadmin",
    label: "Sysadmin",
    summary: "Students are root, and the whole container is in bounds. There is still no network.",
  },
];

export function ProfileSection({ value, onChange }: SectionProps): ReactNode {
  return (
    <Section
      title="Profile"
      summary="Decides which of the tutor's commands run, ask or are refused. What students type is recorded, and never stopped."
    >
      <Choice
        label="Profile"
        look="cards"
        options={PROFILES}
        value={value.profile}
        onChange={(profile) => onChange({ profile })}
      />
      {value.profile === "sysadmin" && (
        <Callout tone="ask">
          The kernel does not back protected paths in this profile, and undo and resume cover only
          the workspace. Use it with gVisor or rootless Docker. Switching to or from it restarts
          live sandboxes, keeping their files.
        </Callout>
      )}
    </Section>
  );
}

const RULES = [
  {
    list: "allow",
    label: "Allow",
    hint: "These run without asking, unless they would be refused.",
    example: "python3 -m unittest *",
  },
  {
    list: "ask",
    label: "Ask",
    hint: "These always ask the student first.",
    example: "git commit *",
  },
  { list: "deny", label: "Deny", hint: "These are always refused.", example: "chmod *" },
] as const;

export function RulesSection({ value, onChange }: SectionProps): ReactNode {
  return (
    <Section
      title="Command rules"
      summary="Adjust the profile. One pattern a line, in which * stands for anything."
    >
      {RULES.map(({ list, ...field }) => (
        <ListField
          key={list}
          {...field}
          entries={value[list]}
          onChange={(entries) => onChange({ [list]: entries })}
        />
      ))}
    </Section>
  );
}
