// One maze in every format.

import type { VNode } from "preact";
import { THEMES } from "../../../draw/themes.ts";
import { WRITE } from "../../../i18n/en/write.ts";
import type { Maze } from "../../../maze/maze.ts";
import { pickOptions } from "../../../options/option.ts";
import { cannotShow, FORMAT_NAMES, FORMATS, type FormatName } from "../../../write/formats.ts";
import { inWords } from "../../shell/explain.ts";
import { Icon } from "../../shell/icons.tsx";
import { toast } from "../../shell/toast.tsx";
import { form } from "../design/current.ts";
import { Check, Fold } from "../parts/fields.tsx";
import { namesIn } from "../parts/option-fields.tsx";
import { Saver } from "../parts/saver.ts";
import type { FileOptions } from "../work/files.ts";
import { SheetFields } from "./sheet-form.tsx";
import { changeSheet, pageOptionsOf, sheet, SHEET_OPTIONS } from "./sheet.ts";
import { text } from "./words.ts";

const PICTURES: readonly FormatName[] = ["svg", "png", "pdf"];
/** The Tiled editor wants a map's tiles in a picture beside it. */
const TILESET_FILE = "maze-tiles.png";
const OVERLAYS = ["solution", "heat"];
const FOR_MACHINES = ["tool", "cellMm", "wallMm"];

export const saver = new Saver();

/** With a machine chosen, an SVG holds what a DXF does. */
function contentOf(format: FormatName): FormatName {
  return format === "svg" && sheet.value.tool ? "dxf" : format;
}

function optionsFor(format: FormatName): FileOptions {
  const { cell, wall, margin, cellMm, wallMm, ...asked } = sheet.value;
  const sizes = PICTURES.includes(contentOf(format)) ? { cell, wall, margin } : { cell: cellMm, wall: wallMm };
  const all = { ...asked, ...pageOptionsOf(asked), ...sizes, font: form.value.font, tileset: TILESET_FILE };
  return pickOptions(FORMATS[contentOf(format)].options, all) as FileOptions;
}

/** Formats that share an extension get their own name into the file's. */
function fileName(format: FormatName): string {
  const { extension } = FORMATS[format];
  const isFirst = FORMAT_NAMES.find((name) => FORMATS[name].extension === extension) === format;
  return `maze${isFirst ? "" : `-${format}`}${extension}`;
}

async function saveAs(maze: Maze | undefined, format: FormatName): Promise<void> {
  if (!maze) return;
  const asked = optionsFor(format);
  const isSaved = await saver.save(fileName(format), (jobs, report) =>
    jobs.writeFile(maze.toData(), format, asked, report),
  );
  if (isSaved && format === "tiled" && (await saver.save(TILESET_FILE, (jobs) => jobs.writeTileset(maze.toData())))) {
    toast(text.value.keepTogether);
  }
}

/** `maze` is the one on screen, if any, and `latest` gives the one that the form asks for, which may be on its way. */
export function Downloads({ maze, latest }: { maze?: Maze; latest: () => Promise<Maze | undefined> }): VNode {
  const words = text.value;
  const formats = [...PICTURES, ...FORMAT_NAMES.filter((format) => !PICTURES.includes(format))];
  return (
    <>
      <SheetFields names={OVERLAYS} />
      <ul class="formats">
        {formats.map((format) => {
          const missing = maze && cannotShow(contentOf(format), maze);
          return (
            <li key={format}>
              <button
                type="button"
                disabled={!maze || missing !== undefined}
                onClick={async () => saveAs(await latest(), format)}
              >
                <strong>{format.toUpperCase()}</strong>{" "}
                <span>{missing ? words.cannotShow(inWords(missing)) : inWords(WRITE[format])}</span>
                <Icon name="download" />
              </button>
            </li>
          );
        })}
      </ul>
      <FileOptionFolds />
    </>
  );
}

function FileOptionFolds(): VNode {
  const { theme = "classic", background } = sheet.value;
  const { cellMm, wallMm } = text.value;
  const colors = THEMES[theme] ?? THEMES.classic;
  return (
    <div>
      <Fold title={text.value.pictureOptions}>
        <SheetFields names={namesIn(SHEET_OPTIONS, ["picture"], OVERLAYS)} />
        <SheetFields
          names={namesIn(SHEET_OPTIONS, ["look"])}
          hints={{ wallColor: colors.wall, background: colors.background, solutionColor: colors.solution }}
        />
        <Check
          label={text.value.transparent}
          value={background === "transparent"}
          onChange={(isOn) => changeSheet({ background: isOn ? "transparent" : undefined })}
        />
      </Fold>
      <Fold title={text.value.modelOptions}>
        <SheetFields names={["tool"]} />
        <SheetFields names={["cellMm", "wallMm"]} labels={{ cellMm, wallMm }} />
        <SheetFields names={namesIn(SHEET_OPTIONS, ["model"], FOR_MACHINES)} />
        <p class="muted">{text.value.aboutMachines}</p>
      </Fold>
      <Fold title={text.value.mapOptions}>
        <SheetFields names={namesIn(SHEET_OPTIONS, ["map"])} />
      </Fold>
    </div>
  );
}
