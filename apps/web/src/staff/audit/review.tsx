import type { AuditItem, AuditReview } from "@shellyard/protocol";
import { LIMITS } from "@shellyard/protocol";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

export type Review = UseMutationResult<void, Error, AuditReview>;

export function useReview(): Review {
  const { id } = useCourse();
  return useMutation({
    async mutationFn({ seqs, reviewed }: AuditReview) {
      for (let start = 0; start < seqs.length; start += LIMITS.pageItems) {
        const json = { seqs: seqs.slice(start, start + LIMITS.pageItems), reviewed };
        await courseApi.audit.reviews.$put({ param: { id }, json });
      }
    },
    onSettled: () => queries.invalidateQueries({ queryKey: ["audit", id] }),
  });
}

export function ReviewBox({ row, review }: { row: AuditItem; review: Review }): ReactNode {
  const sent = review.isPending && review.variables.seqs.includes(row.seq);
  return (
    <label
      className="checkbox row"
      title={row.reviewedBy ? `Reviewed by ${row.reviewedBy}` : undefined}
    >
      <input
        type="checkbox"
        aria-label={`Row ${row.seq} is reviewed`}
        checked={sent ? review.variables.reviewed : row.reviewedAt !== null}
        onChange={({ target }) => review.mutate({ seqs: [row.seq], reviewed: target.checked })}
      />
    </label>
  );
}

/** Marks only the rows on the page as reviewed, since the others have not been seen. */
export function ReviewAll({ rows, review }: { rows: AuditItem[]; review: Review }): ReactNode {
  const seqs = rows.filter(({ reviewedAt }) => reviewedAt === null).map(({ seq }) => seq);
  if (seqs.length < 2) return null;
  return (
    <Button
      icon={CheckCheck}
      busy={review.isPending}
      onClick={() => review.mutate({ seqs, reviewed: true })}
    >
      Mark these {seqs.length} as reviewed
    </Button>
  );
}
