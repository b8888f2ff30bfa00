import type { ReactNode } from "react";
import { api } from "../../shared/api/client.ts";
import { HistoryTable } from "../../shared/history/history-table.tsx";
import { Page } from "../../shared/ui/page.tsx";

export default function OwnHistoryPage(): ReactNode {
  return (
    <Page
      title="My history"
      summary="Every command that you or the tutor ran in your sandbox. Course staff can see it too."
    >
      <HistoryTable scope={["own"]} load={(query) => api.history.$get({ query })} />
    </Page>
  );
}
