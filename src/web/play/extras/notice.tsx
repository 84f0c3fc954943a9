import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shell/icons.tsx";
import { section } from "../dialogs/words.ts";
import type { NoticeName } from "../panels/notices.tsx";

const text = section("notices");

/** It stays until it is dismissed, or its cause is gone. */
export function Notice({ name }: { name: NoticeName }): VNode | null {
  const [isShown, setShown] = useState(true);
  if (!isShown) return null;
  return (
    <div class="notice">
      <Icon name="warning" />
      <p>{text.value[name]}</p>
      <button type="button" class="button quiet square" aria-label={text.value.dismiss} onClick={() => setShown(false)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
