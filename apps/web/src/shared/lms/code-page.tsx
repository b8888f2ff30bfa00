import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../api/client.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { Callout, Loaded } from "../ui/feedback.tsx";
import { Page } from "../ui/page.tsx";
import { ASK_ONCE } from "../viewer/me.ts";

export default function CodePage(): ReactNode {
  const issued = useQuery({
    ...ASK_ONCE,
    queryKey: ["lms-code"],
    queryFn: () => read(api.me["lms-code"].$post()),
  });
  return (
    <Page title="Connect your LMS" summary="Paste this code where your LMS asks for it." narrow>
      <Loaded query={issued}>
        {({ code }) => (
          <CopyField label="Code" hint="It works once, for five minutes." value={code} />
        )}
      </Loaded>
      <Callout tone="ask">
        Whoever uses it can log in as you from then on. Give it to nobody.
      </Callout>
    </Page>
  );
}
