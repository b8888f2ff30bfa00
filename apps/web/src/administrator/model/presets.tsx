import type { ModelChoice } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Field } from "../../shared/ui/field.tsx";

/** Only addresses: names of models change too often, and the checks list those that a server has. */
const PRESETS: { name: string; baseUrl: string; hint?: string }[] = [
  { name: "Ollama", baseUrl: "http://127.0.0.1:11434/v1" },
  {
    name: "llama.cpp",
    baseUrl: "http://127.0.0.1:8081/v1",
    hint: "Start it with --port 8081, since the lab itself usually has 8080.",
  },
  { name: "LM Studio", baseUrl: "http://127.0.0.1:1234/v1" },
  { name: "vLLM", baseUrl: "http://127.0.0.1:8000/v1" },
  { name: "Anthropic Claude", baseUrl: "https://api.anthropic.com/v1" },
  {
    name: "Azure OpenAI",
    baseUrl: "https://<resource>.openai.azure.com/openai/v1",
    hint: "Put your resource's name in the address. The model's name is that of your deployment.",
  },
  { name: "DeepSeek", baseUrl: "https://api.deepseek.com/v1" },
  { name: "Google Gemini", baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai" },
  { name: "Groq", baseUrl: "https://api.groq.com/openai/v1" },
  { name: "Mistral", baseUrl: "https://api.mistral.ai/v1" },
  { name: "OpenAI", baseUrl: "https://api.openai.com/v1" },
  {
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    hint: "A model's name begins with its maker's, and a slash.",
  },
];

interface PresetFieldProps {
  baseUrl: string;
  onChoose(choice: Pick<ModelChoice, "baseUrl" | "model">): void;
}

export function PresetField({ baseUrl, onChoose }: PresetFieldProps): ReactNode {
  const preset = PRESETS.find((each) => each.baseUrl === baseUrl);
  return (
    <Field label="Service" hint={preset?.hint ?? "A preset fills in the address below."}>
      {(control) => (
        <select
          {...control}
          value={preset?.baseUrl ?? ""}
          onChange={(event) => onChoose({ baseUrl: event.target.value, model: "" })}
        >
          {PRESETS.map(({ name, baseUrl }) => (
            <option key={name} value={baseUrl}>
              {name}
            </option>
          ))}
          <option value="">Another server</option>
        </select>
      )}
    </Field>
  );
}
