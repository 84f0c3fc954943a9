import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shell/icons.tsx";

/** Only a page can draw an SVG, so a worker gets it as a PNG. Other files come back as they are. */
export async function readableInWorker(file: Blob): Promise<Blob> {
  return (await import("./svg-to-png.ts")).svgToPng(file);
}

const CAMERA = "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z";

interface FileButtonProps {
  readonly label: string;
  readonly accept?: string;
  readonly primary?: boolean;
  readonly multiple?: boolean;
  /** On a phone, it opens the camera. */
  readonly camera?: boolean;
  readonly onFile: (first: File, all: File[]) => void;
}

export function FileButton({ label, accept, primary, multiple, camera, onFile }: FileButtonProps): VNode {
  return (
    <label class={primary ? "button primary file" : "button file"}>
      {camera ? <Icon path={CAMERA} /> : <Icon name="upload" />}
      {label}
      <input
        type="file"
        multiple={multiple}
        accept={camera ? "image/*" : accept}
        capture={camera ? "environment" : undefined}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0], [...input.files]);
          // The same file may be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}

interface DropProps {
  /** Shown over the page while a file is held above it. */
  readonly invitation: string;
  readonly onFile: (first: File, all: File[]) => void;
  readonly onText?: (text: string) => void;
}

/** Takes what is dropped or pasted anywhere on the page. Text that is pasted into a field stays there. */
export function DropAnywhere(props: DropProps): VNode | null {
  const [isHeld, setHeld] = useState(false);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const { onFile, onText } = latest.current;
      const isInField =
        event.target instanceof Element && event.target.matches("textarea, input:is([type=text], [type=number])");
      const file = data?.files[0];
      const text = data?.getData("text/plain");
      if (file) onFile(file, [...data.files]);
      else if (text && onText && !isInField) onText(text);
      else return;
      event.preventDefault();
    };
    const hold = (event: DragEvent): void => {
      const isFile = event.dataTransfer?.types.includes("Files") ?? false;
      if (isFile || latest.current.onText) event.preventDefault();
      setHeld(isFile);
    };
    const drop = (event: DragEvent): void => {
      setHeld(false);
      take(event, event.dataTransfer);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("dragover", hold, options);
    addEventListener("dragleave", (event) => event.relatedTarget ?? setHeld(false), options);
    addEventListener("drop", drop, options);
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);

  return isHeld ? <p class="drop-veil">{props.invitation}</p> : null;
}
