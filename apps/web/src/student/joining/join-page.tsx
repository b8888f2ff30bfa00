import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { api, read } from "../../shared/api/client.ts";
import { PUBLIC } from "../../shared/api/queries.ts";
import { LoginField, NameField, NewPasswordField } from "../../shared/sign-in/fields.tsx";
import { LoginForm } from "../../shared/sign-in/login-page.tsx";
import { SignInLayout } from "../../shared/sign-in/sign-in-layout.tsx";
import { SingleSignOnButton } from "../../shared/sign-in/single-sign-on-button.tsx";
import { ActionForm, TextField } from "../../shared/ui/action-form.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { ErrorMessage, Loading } from "../../shared/ui/feedback.tsx";
import {
  ASK_ONCE,
  loadSignedInUser,
  type Me,
  refreshMe,
  useFragment,
} from "../../shared/viewer/me.ts";

const WAYS = [
  { value: "new", label: "I am new here" },
  { value: "known", label: "I have an account" },
] as const;

const preview = (code: string) => read(api.join.preview.$post({ json: { code } }));

/** Joining by code, which is typed in or comes in the address as `/join#CODE`. */
export default function JoinPage({ me }: { me: Me | null }): ReactNode {
  const code = useFragment();
  const course = useQuery({
    ...ASK_ONCE,
    queryKey: [PUBLIC, "join", code],
    queryFn: () => preview(code),
    enabled: code !== "",
  });
  if (course.data) {
    return (
      <SignInLayout
        title="Join a course"
        heading={course.data.title}
        summary={me ? `Join as ${me.user.name}.` : "Join this course."}
      >
        {me ? <Join code={code} /> : <RegisterOrLogIn code={code} />}
      </SignInLayout>
    );
  }

  const check = async (field: (name: string) => string): Promise<void> => {
    await preview(field("code"));
    location.hash = field("code").replace(/[^a-z\d-]/gi, "");
  };
  return (
    <SignInLayout
      title="Join a course"
      summary="Enter the code from your instructor."
      footer={<Link href="/">{me ? "Back to the lab" : "Log in"}</Link>}
    >
      <ErrorMessage error={course.error} />
      {course.isLoading ? (
        <Loading />
      ) : (
        <ActionForm submit="Continue" onSubmit={check}>
          <TextField
            label="Join code"
            name="code"
            placeholder="XXXX-XXXX-XXXX"
            autoCapitalize="characters"
            spellCheck={false}
            autoFocus
          />
        </ActionForm>
      )}
    </SignInLayout>
  );
}

function Join({ code }: { code: string }): ReactNode {
  const [, navigate] = useLocation();
  const join = async (): Promise<void> => {
    const { id } = await read(api.join.$post({ json: { code } }));
    await refreshMe();
    navigate(`/courses/${id}`, { replace: true });
  };
  return <ActionForm submit="Join" onSubmit={join} />;
}

function RegisterOrLogIn({ code }: { code: string }): ReactNode {
  const [way, setWay] = useState<(typeof WAYS)[number]["value"]>("new");
  const [, navigate] = useLocation();
  const register = async (field: (name: string) => string): Promise<void> => {
    const json = { code, login: field("login"), name: field("name"), password: field("password") };
    await api.auth.register.$post({ json });
    await loadSignedInUser();
    navigate("/", { replace: true });
  };
  return (
    <>
      <SingleSignOnButton />
      <Choice<typeof way>
        label="Account"
        look="segments"
        options={WAYS}
        value={way}
        onChange={setWay}
      />
      {way === "known" ? (
        <LoginForm />
      ) : (
        <ActionForm submit="Join" onSubmit={register}>
          <NameField />
          <LoginField hint="The e-mail address or user name that your school knows you by." />
          <NewPasswordField />
        </ActionForm>
      )}
    </>
  );
}
