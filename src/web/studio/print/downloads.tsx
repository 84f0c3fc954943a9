// One maze in every format.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { THEMES } from "../../../draw/themes.ts";
import { cannotShow, FORMAT_NAMES, FORMATS, type FormatName } from "../../../write/formats.ts";
import type { Maze } from "../../../maze/maze.ts";
import { language } from "../../i18n.ts";
import { Icon } from "../../shell/icons.tsx";
import { toast } from "../../shell/toast.tsx";
import { Check, Fold, TextField } from "../parts/fields.tsx";
import type { FileOptions } from "../work/files.ts";
import { Saver } from "../parts/saver.ts";
import { LookMenus } from "./sheet-form.tsx";
import { sheet } from "./sheet.ts";
import { text } from "./words.ts";

const PICTURES: readonly FormatName[] = ["svg", "png", "pdf"];
/** The Tiled editor wants a map's tiles in a picture beside it. */
const TILESET_FILE = "maze-tiles.png";
const COLORS = { wallColor: "wall", background: "background", solutionColor: "solution" } as const;

export const saver = new Saver();

const options = signal<FileOptions>({});

function changeOptions(change: FileOptions): void {
  options.value = { ...options.value, ...change };
}

/** Formats that share an extension get their own name into the file's. */
function fileName(format: FormatName): string {
  const { extension } = FORMATS[format];
  const isFirst = FORMAT_NAMES.find((name) => FORMATS[name].extension === extension) === format;
  return `maze${isFirst ? "" : `-${format}`}${extension}`;
}

async function saveAs(maze: Maze | undefined, format: FormatName): Promise<void> {
  if (!maze) return;
  const asked = PICTURES.includes(format)
    ? { ...options.value, paper: sheet.value.paper, language: language.value }
    : { solution: options.value.solution, tileset: TILESET_FILE };
  const isSaved = await saver.save(fileName(format), (jobs, report) =>
    jobs.writeFile(maze.toData(), format, asked, report),
  );
  if (isSaved && format === "tiled" && (await saver.save(TILESET_FILE, (jobs) => jobs.writeTileset()))) {
    toast(text.value.keepTogether);
  }
}

/** `maze` is the one on screen, if any, and `latest` gives the one that the form asks for, which may be on its way. */
export function Downloads({ maze, latest }: { maze?: Maze; latest: () => Promise<Maze | undefined> }): VNode {
  const words = text.value;
  const { solution = false, heat = false } = options.value;
  const formats = [...PICTURES, ...FORMAT_NAMES.filter((format) => !PICTURES.includes(format))];
  return (
    <>
      <div class="columns">
        <Check label={words.withWay} value={solution} onChange={(isOn) => changeOptions({ solution: isOn })} />
        <Check label={words.withHeat} value={heat} onChange={(isOn) => changeOptions({ heat: isOn })} />
      </div>
      <ul class="formats">
        {formats.map((format) => {
          const missing = maze && cannotShow(format, maze);
          return (
            <li key={format}>
              <button
                type="button"
                disabled={!maze || missing !== undefined}
                onClick={async () => saveAs(await latest(), format)}
              >
                <strong>{format.toUpperCase()}</strong>{" "}
                <span>{missing === undefined ? words.summary(format) : words.cannotShow(missing)}</span>
                <Icon name="download" />
              </button>
            </li>
          );
        })}
      </ul>
      <PictureOptions />
    </>
  );
}

function PictureOptions(): VNode {
  const words = text.value;
  const look = options.value;
  const theme = THEMES[look.theme ?? "classic"];
  const isTransparent = look.background === "transparent";
  const ownColorsGone = { wallColor: undefined, background: undefined, solutionColor: undefined };
  return (
    <Fold title={words.pictureOptions}>
      <LookMenus look={look} onChange={(change) => changeOptions({ ...change, ...(change.theme && ownColorsGone) })} />
      <div class="columns">
        {(["cell", "wall", "margin"] as const).map((name) => (
          <TextField
            key={name}
            label={words[name]}
            least={0}
            value={String(look[name] ?? "")}
            placeholder={words.auto}
            onChange={(typed) => changeOptions({ [name]: typed === "" ? undefined : Number(typed) })}
          />
        ))}
      </div>
      <div class="columns">
        {(["wallColor", "background", "solutionColor"] as const).map((name) => (
          <label key={name} class="field">
            <span>{words[name]}</span>
            <input
              type="color"
              value={look[name]?.startsWith("#") ? look[name] : theme[COLORS[name]]}
              onChange={(event) => changeOptions({ [name]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <Check
        label={words.transparent}
        value={isTransparent}
        onChange={(isOn) => changeOptions({ background: isOn ? "transparent" : undefined })}
      />
    </Fold>
  );
}
