import type { LaunchAnswer, LaunchStep, LtiLogin } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import { api, read } from "../api/client.ts";
import { PUBLIC, queries } from "../api/queries.ts";
import { SignInLayout } from "../sign-in/sign-in-layout.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorMessage, Loading } from "../ui/feedback.tsx";
import { ASK_ONCE, type Me, useFragment } from "../viewer/me.ts";
import { AccountStep } from "./account-step.tsx";
import { CourseStep } from "./course-step.tsx";
import { isFramed, keepSecret, keptSecret, postToLms } from "./frame.ts";
import { PickStep } from "./pick-step.tsx";
import "./lms.css";

/** The only page that an LMS can frame, so its links to other pages open in a new tab. */
export default function LaunchPage({ me }: { me: Me | null }): ReactNode {
  const { step } = useParams();
  const fragment = useFragment();
  if (step === "registered") return <Registered />;
  if (step === "open") return <NewTab href={`/lti/login?${fragment}`} />;
  if (step === "pick") return <BeginInFrame query={fragment} />;
  return <Launch launchId={fragment} me={me} />;
}

function Launch({ launchId, me }: { launchId: string; me: Me | null }): ReactNode {
  const advance = async (answer?: LaunchAnswer): Promise<LaunchStep> => {
    const json = { launchId, secret: keptSecret(launchId), answer };
    const next = await read(api.lti.launch.$post({ json }));
    if (next.step === "return") postToLms(next.url, { JWT: next.jwt });
    if (next.step === "enter" && !isFramed()) location.replace(next.next);
    return next;
  };
  const queryKey = [PUBLIC, "lms-launch", launchId];
  const { data: step, error } = useQuery({ ...ASK_ONCE, queryKey, queryFn: () => advance() });
  const onAnswer = async (answer?: LaunchAnswer): Promise<void> => {
    queries.setQueryData(queryKey, await advance(answer));
  };

  if (step?.step === "account") return <AccountStep {...step} me={me} onAnswer={onAnswer} />;
  if (step?.step === "course") return <CourseStep {...step} onAnswer={onAnswer} />;
  if (step?.step === "pick") return <PickStep {...step} onAnswer={onAnswer} />;
  if (step?.step === "enter" && isFramed()) return <NewTab href={step.next} />;
  return <Waiting error={error} />;
}

/** Picking stays in the LMS's dialog, which is where the LMS expects the answer. */
function BeginInFrame({ query }: { query: string }): ReactNode {
  const { data: needsTab, error } = useQuery({
    ...ASK_ONCE,
    queryKey: [PUBLIC, "lms-login", query],
    async queryFn() {
      const json = Object.fromEntries(new URLSearchParams(query)) as LtiLogin;
      const { url, launchId, secret } = await read(api.lti.login.$post({ json }));
      if (!keepSecret(launchId, secret)) return true;
      location.replace(url);
      return false;
    },
  });
  return needsTab ? <NewTab href={`/lti/login?${query}`} /> : <Waiting error={error} />;
}

function Waiting({ error }: { error: Error | null }): ReactNode {
  return (
    <SignInLayout title="Shellyard">
      {error ? <ErrorMessage error={error} /> : <Loading>One moment…</Loading>}
    </SignInLayout>
  );
}

function NewTab({ href }: { href: string }): ReactNode {
  return (
    <SignInLayout
      title="Shellyard"
      summary="The lab opens in a tab of its own."
      footer="If your LMS then says that the link has expired, reload this page."
    >
      <a
        className="button lms-wide"
        data-variant="primary"
        href={href}
        target="_blank"
        rel="noopener"
      >
        <ExternalLink />
        Open in a new tab
      </a>
    </SignInLayout>
  );
}

function Registered(): ReactNode {
  const close = (): void =>
    (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
  return (
    <SignInLayout title="Shellyard is registered">
      <p>Turn the tool on in the LMS. Then run the test on the lab's LMS page.</p>
      <Button className="button lms-wide" variant="primary" onClick={close}>
        Finish
      </Button>
    </SignInLayout>
  );
}
