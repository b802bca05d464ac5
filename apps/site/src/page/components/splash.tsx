import type { JSX } from "preact";

export function Loading({ received, total }: { received: number; total: number }): JSX.Element {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  return (
    <main class="splash">
      <h1>{document.title}</h1>
      <progress aria-label="Loading the catalogue" value={received} max={total} />
      <p>
        Loading the catalogue: {megabytes(received)} of {megabytes(total)} MB
      </p>
      <p class="late">This is taking a while. The connection may be slow.</p>
    </main>
  );
}

export function Failure({ reason }: { reason: string }): JSX.Element {
  return (
    <main class="splash">
      <h1>{document.title}</h1>
      <p role="alert">
        The catalogue could not be loaded. <small>{reason}</small>
      </p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Try again
      </button>
    </main>
  );
}
