import type { PersonView } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";

export function AccountBadge({ person }: { person: PersonView }): ReactNode {
  if (person.proof === "set-aside") return <Badge tone="ask">Set aside</Badge>;
  if (person.fromLms) return <Badge tone="run">From the LMS</Badge>;
  if (person.proof === "chosen") return <Badge tone="accent">Joined by code</Badge>;
  return person.claimed ? <Badge tone="run">Active</Badge> : <Badge>Not logged in yet</Badge>;
}
