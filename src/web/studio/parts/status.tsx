import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MazeError } from "../../../maze/error.ts";
import { language, messages } from "../../i18n.ts";
import { Icon } from "../../shell/icons.tsx";
import { formatNumber } from "../names.ts";
import type { WorkerQueue } from "../../work/queue.ts";
import { explain } from "./explain.ts";

const text = messages({
  en: {
    cancel: "Cancel",
    input: "That did not work.",
    limit: "That is too much.",
    unsupported: "That cannot be done.",
    version: "That needs a newer Mazewright.",
    unexpected: "Something went wrong.",
  },
  zh: {
    cancel: "取消",
    input: "输入的内容有误或无法识别，请检查后重试。",
    limit: "超出了上限，请减小尺寸或数量。",
    unsupported: "无法完成，请换一种设置或文件。",
    version: "这来自更新版本的 Mazewright，请先更新。",
    unexpected: "出了点问题，请重试。",
  },
});

/** A refusal in the user's language, or else its kind in that language, then the library's own words. */
export function Problem({ error, children }: { error: unknown; children?: ComponentChildren }): VNode | null {
  if (error === undefined) return null;
  const message = error instanceof Error ? error.message : "";
  const explained = explain(message, language.value);
  return (
    <div class="notice problem" role="alert">
      <Icon name="warning" />
      <div class="stack">
        {explained ? (
          <p>{explained}</p>
        ) : (
          <p>
            <strong>{text.value[error instanceof MazeError ? error.kind : "unexpected"]}</strong>{" "}
            <span lang="en">{message}</span>
          </p>
        )}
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
