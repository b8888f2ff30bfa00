import type { ModelChange, ModelSettingsView } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../../shared/api/client.ts";
import { refreshModel } from "../../shared/model/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Checkbox, Field } from "../../shared/ui/field.tsx";
import { Section } from "../../shared/ui/page.tsx";
import { SaveForm } from "../../shared/ui/save-form.tsx";
import { CheckList } from "./check-list.tsx";
import { SLOW_TO_LOAD } from "./checks.tsx";
import { PresetField } from "./presets.tsx";
import { Source } from "./source.tsx";

type Draft = Omit<ModelChange, "apiKey"> & { apiKey: string; dropKey: boolean };

const TOOL_MODES = [
  { value: "auto", label: "Auto", summary: "Tries both ways once, and keeps the better." },
  { value: "native", label: "Native", summary: "The protocol's own tool calls." },
  { value: "json", label: "JSON", summary: "Replies held to a schema. Best for small models." },
] as const;

const KEY_HINTS = {
  none: "Ollama needs none. A key is stored encrypted, and never shown again.",
  saved: "A key is saved. Leave this empty to keep it; a new endpoint needs it entered again.",
  environment: "The environment's key is in use. It is sent to no other endpoint than this one.",
  unreadable: "The saved key cannot be read. Enter it again.",
};

function toChange({ apiKey, dropKey, ...choice }: Draft): ModelChange {
  return { ...choice, apiKey: apiKey.trim() || (dropKey ? null : undefined) };
}

interface SettingsFormProps {
  settings: ModelSettingsView;
  onChanged(): void;
}

export function SettingsForm({ settings, onChanged }: SettingsFormProps): ReactNode {
  const { source, key, ...choice } = settings;
  const saved: Draft = { ...choice, apiKey: "", dropKey: false };
  const test = useMutation({
    mutationFn: (draft: Draft) =>
      read(api.model.checks.$post({ json: { draft: toChange(draft) } })),
  });
  const changed = async (): Promise<void> => {
    await refreshModel();
    test.reset();
    onChanged();
  };
  const save = async (edits: Partial<Draft>): Promise<void> => {
    await api.model.$put({ json: toChange({ ...saved, ...edits }) });
    await changed();
  };

  return (
    <SaveForm<Draft> saved={saved} onSave={save}>
      {(draft, edit) => {
        const change = (part: Partial<Draft>): void => {
          test.reset();
          edit(part);
        };
        const text = (name: "baseUrl" | "model" | "apiKey") => ({
          value: draft[name],
          spellCheck: false,
          onChange: (event: { target: HTMLInputElement }) => change({ [name]: event.target.value }),
        });
        return (
          <Section title="Settings" summary="Every worker uses them from its next message on.">
            <Source source={source} onChanged={changed} />
            <PresetField baseUrl={draft.baseUrl} onChoose={change} />
            <Field label="Endpoint" hint="Any OpenAI-compatible server. It usually ends in /v1.">
              {(control) => <input {...control} {...text("baseUrl")} inputMode="url" required />}
            </Field>
            <Field label="Model name">
              {(control) => <input {...control} {...text("model")} autoComplete="off" required />}
            </Field>
            <Field label="Key" hint={KEY_HINTS[key]}>
              {(control) => (
                <input
                  {...control}
                  {...text("apiKey")}
                  type="password"
                  autoComplete="new-password"
                />
              )}
            </Field>
            {(key === "saved" || key === "unreadable") && (
              <Checkbox checked={draft.dropKey} onChange={(dropKey) => change({ dropKey })}>
                Remove the saved key
              </Checkbox>
            )}
            <div className="field">
              <span className="field-label" aria-hidden>
                Tool mode
              </span>
              <Choice
                label="Tool mode"
                look="cards"
                options={TOOL_MODES}
                value={draft.toolMode}
                onChange={(toolMode) => change({ toolMode })}
              />
            </div>
            <div className="row">
              <Button busy={test.isPending} onClick={() => test.mutate(draft)}>
                Test without saving
              </Button>
              <span className="muted small" role="status">
                {test.isPending && SLOW_TO_LOAD}
              </span>
            </div>
            <ErrorMessage error={test.error} />
            {test.data && <CheckList label="Test results" findings={test.data.items} />}
          </Section>
        );
      }}
    </SaveForm>
  );
}
