import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../shell/icons.tsx";
import { explain } from "../../shell/explain.ts";
import type { WorkerQueue } from "../../work/queue.ts";
import { formatNumber, text } from "../words.ts";

/** Why something was refused, with whatever may help below it. */
export function Problem({ error, children }: { error: unknown; children?: ComponentChildren }): VNode | null {
  if (error === undefined) return null;
  return (
    <div class="notice problem">
      <Icon name="warning" />
      <div class="stack">
        <p role="alert">{explain(error)}</p>
        {children}
      </div>
    </div>
  );
}

/** Work that ends sooner than this would only make a bar flicker. */
const PATIENCE_MS = 300;

/** The progress of a queue's job, with a button to cancel it. */
export function Busy({
  queue,
  label,
  onCancel,
}: {
  queue: WorkerQueue;
  label: string;
  onCancel?: () => void;
}): VNode | null {
  const progress = queue.progress.value;
  const isBusy = progress !== undefined;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isBusy ? setTimeout(() => setSlow(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);
  if (!isBusy || !isSlow) return null;
  const cancel = (): void => {
    queue.cancel();
    onCancel?.();
  };
  return (
    <div class="busy">
      <p>
        <span role="status">{label}</span>{" "}
        {progress.bytes !== undefined && `${formatNumber(progress.bytes / 1e6, 1)} MB`}
      </p>
      {progress.share === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={progress.share} />
      )}
      <button type="button" class="button" onClick={cancel}>
        {text.value.cancel}
      </button>
    </div>
  );
}

/** Names with their figures. */
export function Figures({ figures }: { figures: readonly (readonly [name: string, value: string])[] }): VNode {
  return (
    <dl class="facts">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
