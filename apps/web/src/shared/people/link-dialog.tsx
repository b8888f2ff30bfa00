import type { IssuedLink } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { read } from "../api/client.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorMessage, Loading } from "../ui/feedback.tsx";
import { ASK_ONCE } from "../viewer/me.ts";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeStyle: "short" });

interface LinkDialogProps {
  person: { id: string; name: string; claimed: boolean };
  issue(): Promise<{ json(): Promise<IssuedLink> }>;
  onClose(): void;
}

export const linkKind = ({ claimed }: { claimed: boolean }): string =>
  claimed ? "Password reset link" : "Invitation link";

/** Makes someone's invitation or reset link, and shows it this once. */
export function LinkDialog({ person, issue, onClose }: LinkDialogProps): ReactNode {
  const { data: link, error } = useQuery({
    ...ASK_ONCE,
    queryKey: ["link", person.id],
    queryFn: () => read(issue()),
  });
  return (
    <Dialog title={person.name} onClose={onClose}>
      {link && (
        <CopyField
          label={linkKind(person)}
          hint={`Send it to them alone: whoever opens it gets the account. It works once, until ${day.format(new Date(link.expiresAt))}.`}
          value={link.url}
        />
      )}
      {!link && (error ? <ErrorMessage error={error} /> : <Loading />)}
    </Dialog>
  );
}
