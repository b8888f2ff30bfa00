import {
  ENVIRONMENT_LIMITS,
  type EnvironmentDefinition,
  type EnvironmentView,
  SHIPPED_SOFTWARE,
} from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Choice } from "../../shared/ui/choice.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { Section } from "../../shared/ui/page.tsx";
import { SaveForm } from "../../shared/ui/save-form.tsx";
import { useCourse, useViewer } from "../../shared/viewer/viewer.ts";
import { HostFields, Input, PackagesField, ServiceFields } from "./fields.tsx";
import { environmentApi, refreshEnvironments, useCeiling } from "./queries.ts";
import { SOFTWARE } from "./wording.ts";

const SOFTWARE_OPTIONS = SHIPPED_SOFTWARE.map((value) => ({
  value,
  label: value,
  summary: SOFTWARE[value],
}));

const USERS = [
  { value: "student", label: "student" },
  { value: "sudo", label: "student, with sudo" },
  { value: "root", label: "root" },
] as const;

const SIZES = [
  { field: "memoryMiB", label: "Memory, in MiB" },
  { field: "diskMiB", label: "Disk, in MiB" },
] as const;

interface SectionProps {
  value: EnvironmentDefinition;
  change(part: Partial<EnvironmentDefinition>): void;
}

interface FormProps {
  environment: EnvironmentView;
  onSaved(): void;
}

export function DefinitionForm({ environment, onSaved }: FormProps): ReactNode {
  const { id, role } = useCourse();
  const { name, own, definition } = environment;
  const save = async (edits: Partial<EnvironmentDefinition>): Promise<void> => {
    await environmentApi.$put({ param: { id, name }, json: { ...definition, ...edits } });
    await refreshEnvironments();
    onSaved();
  };
  return (
    <SaveForm saved={definition} onSave={save} readOnly={!own || role !== "instructor"}>
      {(value, change) => (
        <>
          <Section title="Software" summary="What it is built on, and what it adds.">
            <Choice
              label="Built on"
              look="cards"
              options={SOFTWARE_OPTIONS}
              value={value.software}
              onChange={(software) => change({ software })}
            />
            <PackagesField value={value.packages} onChange={(packages) => change({ packages })} />
          </Section>
          <Section title="User" summary="Who students are on their own machine.">
            <div>
              <Choice
                label="User"
                look="segments"
                options={USERS}
                value={value.user}
                onChange={(user) => change({ user })}
              />
            </div>
          </Section>
          <SizeSection value={value} change={change} />
          <Section
            title="Services"
            summary="They run on the student's own machine. One with a port is up once that answers."
          >
            <ServiceFields value={value.services} onChange={(services) => change({ services })} />
          </Section>
          <Section
            title="Companion hosts"
            summary="Further machines for each student, on a private network. Each runs sshd."
          >
            <HostFields value={value.hosts} onChange={(hosts) => change({ hosts })} />
          </Section>
          {own && <ImageSection value={value} change={change} />}
        </>
      )}
    </SaveForm>
  );
}

function SizeSection({ value, change }: SectionProps): ReactNode {
  const ceiling = useCeiling().data;
  return (
    <Section
      title="Size"
      summary="For each machine. Files are held in memory, and count towards it."
    >
      <div className="field-row">
        {SIZES.map(({ field, label }) => (
          <Input
            key={field}
            label={label}
            hint={ceiling && `This lab allows up to ${ceiling[field]}.`}
            type="number"
            required
            min={ENVIRONMENT_LIMITS[field].least}
            value={value[field] || ""}
            onChange={(text) => change({ [field]: Number(text) })}
          />
        ))}
      </div>
    </Section>
  );
}

function ImageSection({ value: { dockerfile, image }, change }: SectionProps): ReactNode {
  const { isAdmin } = useViewer().me.user;
  if (!isAdmin && !dockerfile && !image) return null;
  return (
    <Section
      title="Own image"
      summary="Only an administrator can change these. Give one or neither."
    >
      <Field label="Dockerfile" hint="With no FROM line, it carries on from the software above.">
        {(control) => (
          <textarea
            {...control}
            className="input mono"
            rows={5}
            spellCheck={false}
            readOnly={!isAdmin}
            value={dockerfile ?? ""}
            onChange={({ target }) => change({ dockerfile: target.value || undefined })}
          />
        )}
      </Field>
      <Input
        label="Ready image"
        hint="It takes the place of the software above, and needs bash and Python 3.11."
        readOnly={!isAdmin}
        value={image ?? ""}
        onChange={(text) => change({ image: text.trim() || undefined })}
      />
    </Section>
  );
}
