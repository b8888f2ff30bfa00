import { type LmsPair, plural } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { refreshMembers } from "./members.ts";

/** Offers to merge the students who are both on an imported roster and from the LMS. */
export function LmsPairsNotice(): ReactNode {
  const { id } = useCourse();
  const [isOpen, setOpen] = useState(false);
  const { data } = useQuery({
    queryKey: ["members", id, "lms-pairs"],
    queryFn: () => read(courseApi.lms.pairs.$get({ param: { id } })),
  });
  if (!data?.items.length) return null;
  const action = (
    <Button small onClick={() => setOpen(true)}>
      Review and merge
    </Button>
  );
  return (
    <>
      <Callout tone="ask" action={action}>
        <strong>Listed twice: {plural(data.items.length, "student")}.</strong> Each came from the
        LMS with an address that is also on your roster.
      </Callout>
      {isOpen && <PairsDialog pairs={data.items} onClose={() => setOpen(false)} />}
    </>
  );
}

function PairsDialog({ pairs, onClose }: { pairs: LmsPair[]; onClose(): void }): ReactNode {
  const { id } = useCourse();
  const [userIds, choose] = useState(() =>
    pairs.flatMap(({ fromLms, isContested }) => (isContested ? [] : fromLms.id)),
  );
  const merge = useMutation({
    mutationFn: () => courseApi.lms.pairs.$post({ param: { id }, json: { userIds } }),
    onSuccess: () => refreshMembers(id).then(onClose),
  });
  const tick = (userId: string, isTicked: boolean): void =>
    choose(isTicked ? [...userIds, userId] : userIds.filter((each) => each !== userId));
  const columns: Column<LmsPair>[] = [
    {
      header: "In the LMS",
      cell: ({ fromLms, isContested }) => (
        <Checkbox checked={userIds.includes(fromLms.id)} onChange={(on) => tick(fromLms.id, on)}>
          {fromLms.name} {isContested && <Badge tone="ask">Shared address</Badge>}
        </Checkbox>
      ),
    },
    {
      header: "On your roster",
      cell: ({ listed }) => (
        <>
          {listed.name !== listed.login && <div>{listed.name}</div>}
          <code>{listed.login}</code>
        </>
      ),
    },
  ];
  return (
    <ConfirmDialog
      title="Are these the same people?"
      confirm={`Merge ${plural(userIds.length, "pair")}`}
      action={merge}
      onConfirm={() => merge.mutate()}
      onClose={onClose}
    >
      <p>
        Some LMSs let people edit their address, so compare the names. Each student keeps their
        work, and gets the listed login, student number and sections.
      </p>
      <Table
        label="Students who are listed twice"
        columns={columns}
        rows={pairs}
        rowKey={({ fromLms }) => fromLms.id}
        empty={null}
      />
    </ConfirmDialog>
  );
}
