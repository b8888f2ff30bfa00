import { type ReactNode, useState } from "react";
import { Badge } from "../ui/badge.tsx";
import { Field } from "../ui/field.tsx";
import { entriesFault, toEntries } from "./lines.ts";

interface ListFieldProps {
  label: ReactNode;
  hint: string;
  example: string;
  /** Sentences, as opposed to paths or commands. */
  prose?: boolean;
  entries: string[];
  /** Entries from a wider layer, which apply too and cannot be removed here. */
  inherited?: string[] | undefined;
  onChange(entries: string[]): void;
}

/** A list edited as text, one entry a line, so that it can be pasted in and copied out. */
export function ListField(props: ListFieldProps): ReactNode {
  const { entries, inherited = [] } = props;
  const [typed, setTyped] = useState("");
  // Blank lines and trailing spaces stay while they are being typed.
  const joined = entries.join("\n");
  const text = toEntries(typed).join("\n") === joined ? typed : joined;
  return (
    <Field label={props.label} hint={props.hint}>
      {(control) => (
        <>
          <textarea
            {...control}
            ref={(box) => box?.setCustomValidity(entriesFault(entries))}
            className={props.prose ? "input" : "input mono"}
            rows={Math.min(12, Math.max(2, text.split("\n").length + 1))}
            placeholder={`For example: ${props.example}`}
            spellCheck={props.prose ?? false}
            autoCapitalize={props.prose ? "sentences" : "none"}
            value={text}
            onChange={({ target }) => {
              setTyped(target.value);
              props.onChange(toEntries(target.value));
            }}
          />
          {inherited.map((entry) => (
            <p key={entry} className="row small">
              <Badge>From the course</Badge>
              {props.prose ? entry : <code>{entry}</code>}
            </p>
          ))}
        </>
      )}
    </Field>
  );
}
