// The pictures at the start and the goal: a button for each, which opens the choice.

import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { ART_FIELDS, type EndArt } from "../../../maze/art.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icons.tsx";
import { onDemand } from "../../shell/on-demand.tsx";
import { labelOf, text } from "../words.ts";
import { ArtThumbnail } from "./art-thumbnail.tsx";
import { editor } from "./current.ts";

const ArtChoices = onDemand(async () => (await import("./art-choices.tsx")).loadArtChoices());

export function ArtPicker(): VNode {
  const [choosing, setChoosing] = useState<keyof EndArt | undefined>(undefined);
  const id = useId();
  const close = (): void => setChoosing(undefined);
  return (
    <div class="columns">
      {ART_FIELDS.map((end) => {
        // A maze is shown only once its art has loaded.
        const art = editor.draft.value?.maze[end];
        return (
          <div key={end} class="field">
            <label for={id + end}>{labelOf(end)}</label>
            <button id={id + end} type="button" class="button" aria-haspopup="dialog" onClick={() => setChoosing(end)}>
              {art === undefined ? <Icon name="plus" /> : <ArtThumbnail art={art} />}
              {art === undefined ? text.value.addArt : text.value.changeArt}
            </button>
          </div>
        );
      })}
      {choosing && (
        <Dialog wide title={labelOf(choosing)} onClose={close}>
          <ArtChoices end={choosing} onChosen={close} />
        </Dialog>
      )}
    </div>
  );
}
