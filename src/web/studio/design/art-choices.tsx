// All the built-in art, a search that also takes any emoji, and the user's own picture.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { artNames } from "../../../i18n/en/art-names.ts";
import type { Art, EndArt } from "../../../maze/art.ts";
import { MazeError } from "../../../maze/error.ts";
import { artNamed, builtInFigure } from "../../../shapes/art/built-in.ts";
import { loadArt } from "../../../shapes/art/loading.ts";
import { ART, type ArtName } from "../../../shapes/art/names.ts";
import { NAMED_FIGURES } from "../../../shapes/art/store.ts";
import { words } from "../../i18n.ts";
import { Button, TextField } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { keysOf, text } from "../words.ts";
import { ArtThumbnail } from "./art-thumbnail.tsx";
import { artFromPicture, change, form } from "./current.ts";

const labels = words("artNames", artNames);

interface Props {
  readonly end: keyof EndArt;
  readonly onChosen: () => void;
}

export async function loadArtChoices(): Promise<typeof ArtChoices> {
  for (const name of keysOf(ART)) await loadArt(name);
  return ArtChoices;
}

/** The names that hold some text, or else the text itself if it is an emoji of the font. */
function search(typed: string): string[] {
  const wanted = typed.trim().toLowerCase();
  const isFound = (name: ArtName): boolean => `${name} ${labels.value[name].toLowerCase()}`.includes(wanted);
  const names = keysOf(ART).filter(isFound);
  if (names.length > 0) return names;
  try {
    NAMED_FIGURES.set(wanted, builtInFigure(wanted));
    return [artNamed(wanted) ?? wanted];
  } catch (error) {
    if (error instanceof MazeError) return [];
    throw error;
  }
}

function ArtChoices({ end, onChosen }: Props): VNode {
  const [typed, setTyped] = useState("");
  const { findArt, findArtExample, ownArt, noArt, noArtFound } = text.value;
  const chosen = form.value[end];
  const found = search(typed);
  const choose = (art: Art | undefined): void => {
    onChosen();
    void change({ [end]: art });
  };
  const trace = (file: File): void => {
    onChosen();
    void artFromPicture(end, file);
  };
  return (
    <>
      <div class="art-tools">
        <TextField label={findArt} value={typed} placeholder={findArtExample} onChange={setTyped} />
        <FileButton label={ownArt} accept="image/*" onFile={trace} />
        {chosen !== undefined && <Button icon="close" label={noArt} onClick={() => choose(undefined)} />}
      </div>
      <div class="shapes">
        {found.map((art) => (
          <button key={art} type="button" aria-pressed={art === chosen} onClick={() => choose(art)}>
            <ArtThumbnail art={art} />
            {labels.value[art as ArtName] ?? art}
          </button>
        ))}
      </div>
      {found.length === 0 && <p role="status">{noArtFound}</p>}
    </>
  );
}
