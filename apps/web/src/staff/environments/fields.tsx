import { type Companion, ENVIRONMENT_LIMITS, type Service } from "@shellyard/protocol";
import { Plus, Trash2 } from "lucide-react";
import { type ComponentProps, Fragment, type ReactNode, useState } from "react";
import { Button, IconButton } from "../../shared/ui/button.tsx";
import { Checkbox, Field } from "../../shared/ui/field.tsx";

interface Edited<Value> {
  value: Value;
  onChange(value: Value): void;
}

type InputProps = Omit<ComponentProps<"input">, "onChange"> & { label: string; hint?: string };

/** A field for a name, a number or a command. */
export function Input(props: InputProps & { onChange(text: string): void }): ReactNode {
  const { label, hint, onChange, ...input } = props;
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          className="input mono"
          spellCheck={false}
          autoCapitalize="none"
          onChange={({ target }) => onChange(target.value)}
          {...input}
        />
      )}
    </Field>
  );
}

const namesIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export function PackagesField({ value, onChange }: Edited<string[]>): ReactNode {
  // A space at the end stays while the next name is being typed.
  const [typed, setTyped] = useState("");
  const joined = value.join(" ");
  return (
    <Input
      label="Debian packages"
      hint="Their names in Debian 13, with spaces between, such as: sqlite3 r-base-core"
      value={namesIn(typed).join(" ") === joined ? typed : joined}
      onChange={(text) => {
        setTyped(text);
        onChange(namesIn(text));
      }}
    />
  );
}

interface RowsProps<Item> extends Edited<Item[]> {
  what: string;
  most: number;
  blank: Item;
  children(item: Item, change: (part: Partial<Item>) => void, removeButton: ReactNode): ReactNode;
}

function Rows<Item>({ what, most, blank, value, onChange, children }: RowsProps<Item>): ReactNode {
  const rows = value.map((item, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a row's name changes as it is typed
    <Fragment key={index}>
      {children(
        item,
        (part) => onChange(value.with(index, { ...item, ...part })),
        <IconButton
          label={`Remove ${what} ${index + 1}`}
          icon={Trash2}
          onClick={() => onChange(value.toSpliced(index, 1))}
        />,
      )}
    </Fragment>
  ));
  return (
    <>
      {rows}
      {value.length < most && (
        <div>
          <Button small icon={Plus} onClick={() => onChange([...value, blank])}>
            Add a {what}
          </Button>
        </div>
      )}
    </>
  );
}

export function ServiceFields(props: Edited<Service[]>): ReactNode {
  return (
    <Rows<Service>
      {...props}
      what="service"
      most={ENVIRONMENT_LIMITS.services}
      blank={{ name: "" }}
    >
      {({ name, command = "", port = "" }, change, removeButton) => (
        <div className="field-row">
          <Input label="Service" required value={name} onChange={(name) => change({ name })} />
          <Input
            label="Command"
            data-wide
            placeholder={`service ${name || "NAME"} start`}
            value={command}
            onChange={(text) => change({ command: text || undefined })}
          />
          <Input
            label="Port"
            type="number"
            min={1}
            max={65_535}
            value={port}
            onChange={(text) => change({ port: text ? Number(text) : undefined })}
          />
          {removeButton}
        </div>
      )}
    </Rows>
  );
}

const NEW_HOST: Companion = {
  name: "",
  software: "network",
  packages: [],
  sudo: false,
  services: [],
};

export function HostFields(props: Edited<Companion[]>): ReactNode {
  return (
    <Rows<Companion> {...props} what="host" most={ENVIRONMENT_LIMITS.hosts} blank={NEW_HOST}>
      {({ name, packages, sudo, services }, change, removeButton) => (
        <fieldset className="host-fields stack" aria-label={`Host ${name}`}>
          <div className="field-row">
            <Input label="Host name" required value={name} onChange={(name) => change({ name })} />
            {removeButton}
          </div>
          <PackagesField value={packages} onChange={(packages) => change({ packages })} />
          <Checkbox checked={sudo} onChange={(sudo) => change({ sudo })}>
            Students have sudo there
          </Checkbox>
          <ServiceFields value={services} onChange={(services) => change({ services })} />
        </fieldset>
      )}
    </Rows>
  );
}
