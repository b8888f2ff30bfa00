import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { Field } from "./field.tsx";

/** A value to pass on, with a button that copies it. */
export function CopyField(props: { label: string; hint?: ReactNode; value: string }): ReactNode {
  const { value, ...field } = props;
  const [copied, setCopied] = useState<string>();
  const copy = async (id: string): Promise<void> => {
    (document.getElementById(id) as HTMLInputElement).select();
    // A lab on plain HTTP has no `navigator.clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    setCopied(value);
  };
  return (
    <Field {...field}>
      {(control) => (
        <div className="row">
          <input
            {...control}
            className="input mono fill"
            readOnly
            value={value}
            onFocus={({ target }) => target.select()}
          />
          {/* If copying is refused, the text is left selected for the keyboard. */}
          <Button
            icon={copied === value ? Check : Copy}
            onClick={() => copy(control.id).catch(() => {})}
          >
            {copied === value ? "Copied" : "Copy"}
          </Button>
        </div>
      )}
    </Field>
  );
}
