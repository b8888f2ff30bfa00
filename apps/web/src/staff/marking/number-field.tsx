import { type ReactNode, useState } from "react";
import { Field } from "../../shared/ui/field.tsx";

interface NumberFieldProps {
  label: string;
  hint?: string;
  value: number;
  onChange(value: number): void;
}

/** Shows what is being typed, such as a lone minus, until the focus leaves. Empty is 0. */
export function NumberField({ label, hint, value, onChange }: NumberFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          className="input points-input"
          type="number"
          step="any"
          value={typed ?? value}
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(Number(target.value));
          }}
        />
      )}
    </Field>
  );
}
