import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";

export function ClaimBadge({ claimed }: { claimed: boolean }): ReactNode {
  return claimed ? <Badge tone="run">Active</Badge> : <Badge>Not logged in yet</Badge>;
}
