import { html } from "hono/html";

/** Shows why a launch was refused. It is plain HTML, since the lab's pages have not loaded yet. */
export function refusalPage(message: string): ReturnType<typeof html> {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Shellyard could not be opened</title>
      <style>
        :root { color-scheme: light dark; font: 0.9375rem / 1.5 system-ui, sans-serif; }
        main { max-width: 32rem; margin: 15vh auto 0; padding: 1rem; overflow-wrap: anywhere; }
        h1 { font-size: 1.25rem; }
      </style>
      <main>
        <h1>Shellyard could not be opened</h1>
        <p role="alert">${message}</p>
      </main>
    </html>`;
}
