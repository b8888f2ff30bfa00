import type { Guardrails, ProfileName } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../../shared/api/client.ts";
import { ListField } from "../../shared/guardrails/list-field.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { Callout, Loaded } from "../../shared/ui/feedback.tsx";
import { Section } from "../../shared/ui/page.tsx";

interface SectionProps {
  value: Guardrails;
  onChange(part: Partial<Guardrails>): void;
}

const PROFILE_LABELS: Record<ProfileName, string> = {
  beginner: "Beginner",
  "ask-first": "Ask first",
  allowlist: "Allow-list",
  sysadmin: "Sysadmin",
};

export function ProfileSection({ value, onChange }: SectionProps): ReactNode {
  const profiles = useQuery({ queryKey: ["profiles"], queryFn: () => read(api.profiles.$get()) });
  return (
    <Section
      title="Profile"
      summary="Decides which of the tutor's commands run, ask or are refused. What students type is recorded, and never stopped."
    >
      <Loaded query={profiles}>
        {({ items }) => (
          <Choice
            label="Profile"
            look="cards"
            options={items.map(({ name, summary }) => ({
              value: name,
              label: PROFILE_LABELS[name],
              summary,
            }))}
            value={value.profile}
            onChange={(profile) => onChange({ profile })}
          />
        )}
      </Loaded>
      {value.profile === "sysadmin" && (
        <Callout tone="ask">
          Where no environment is named, this profile makes students root, and switching to or from
          it restarts live sandboxes, keeping their files. The kernel does not back protected paths
          for root. Use it with gVisor or rootless Docker.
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
