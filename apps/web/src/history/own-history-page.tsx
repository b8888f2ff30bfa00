import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { Page } from "../ui/page.tsx";
import { HistoryTable } from "./history-table.tsx";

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
