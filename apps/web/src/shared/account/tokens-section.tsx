import { type IssuedToken, LIMITS, type TokenView } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, read } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { ActionForm, TextField } from "../ui/action-form.tsx";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorMessage, Loaded } from "../ui/feedback.tsx";
import { Section } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import { Time } from "../ui/time.tsx";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const queryKey = ["tokens"];
const refresh = (): Promise<void> => queries.invalidateQueries({ queryKey });

export function TokensSection(): ReactNode {
  const tokens = useQuery({ queryKey, queryFn: () => read(api.me.tokens.$get()) });
  const [issued, setIssued] = useState<IssuedToken>();
  const create = async (field: (name: string) => string): Promise<void> => {
    const json = { name: field("name"), days: Number(field("days")) };
    setIssued(await read(api.me.tokens.$post({ json })));
    await refresh();
  };
  return (
    <Section
      title="Tokens"
      summary="A token lets a script, or the shellyard command, act as you. A new password and logging out everywhere revoke them all."
    >
      <Loaded query={tokens}>
        {({ items }) => items.length > 0 && <TokenTable tokens={items} />}
      </Loaded>
      <ActionForm submit="Make a token" onSubmit={create}>
        <TextField label="Token name" name="name" maxLength={LIMITS.tokenNameChars} />
        <TextField
          label="Days until it expires"
          name="days"
          type="number"
          min={1}
          max={LIMITS.tokenDays}
          defaultValue={90}
        />
      </ActionForm>
      {issued && (
        <Dialog title={issued.name} onClose={() => setIssued(undefined)}>
          <CopyField
            label="Token"
            hint="Copy it now: it is not shown again."
            value={issued.token}
          />
          <CopyField
            label="To use it in a terminal"
            hint="Run this, and paste the token when asked."
            value={`shellyard login ${location.origin} --token`}
          />
        </Dialog>
      )}
    </Section>
  );
}

function TokenTable({ tokens }: { tokens: TokenView[] }): ReactNode {
  const revoke = useMutation({
    mutationFn: (tokenId: string) => api.me.tokens[":tokenId"].$delete({ param: { tokenId } }),
    onSettled: refresh,
  });
  return (
    <>
      <Table
        label="Tokens"
        rows={tokens}
        rowKey={({ id }) => id}
        empty={null}
        columns={[
          { header: "Name", cell: ({ name }) => name },
          {
            header: "Last used",
            fit: true,
            cell: ({ lastUsedAt }) => (lastUsedAt ? <Time at={lastUsedAt} /> : "Never"),
          },
          { header: "Expires", fit: true, cell: (token) => day.format(new Date(token.expiresAt)) },
          {
            header: "Actions",
            fit: true,
            cell: ({ id, name }) => (
              <Button
                small
                aria-label={`Revoke ${name}`}
                busy={revoke.isPending && revoke.variables === id}
                onClick={() => revoke.mutate(id)}
              >
                Revoke
              </Button>
            ),
          },
        ]}
      />
      <ErrorMessage error={revoke.error} />
    </>
  );
}
