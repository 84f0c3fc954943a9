import type { VNode } from "preact";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import { isPaperName } from "../../../print/paper.ts";
import { linkTo } from "../../shell/route.ts";
import { ArtPicker } from "../design/art-picker.tsx";
import { change, editor, form } from "../design/current.ts";
import { DifficultyPicker, OwnShape, SizePicker } from "../design/pickers.tsx";
import { ShapePicker } from "../design/shape-picker.tsx";
import { Check, Fold, Select, TextField } from "../parts/fields.tsx";
import { choicesOf, namesIn, OptionFields } from "../parts/option-fields.tsx";
import { labelOf } from "../words.ts";
import { changeSheet, isReachable, sheet, SHEET_OPTIONS, USUAL_PAPER } from "./sheet.ts";
import { text } from "./words.ts";

const USUAL_TRIM = "6x9in";
const SHOWN_ELSEWHERE = ["title", "count", "perPage", "paper", "answers", "nameLine", "mix", "link"];

export function SheetFields(props: { names: string[]; hints?: Record<string, string>; disabled?: boolean }): VNode {
  return <OptionFields table={SHEET_OPTIONS} values={sheet.value} onChange={changeSheet} {...props} />;
}

export function SheetForm(): VNode {
  const words = text.value;
  const { count = 1, paper = USUAL_PAPER, difficulty, mix } = sheet.value;
  const isRead = editor.draft.value !== undefined && !editor.draft.value.base.spec;
  const isBook = count > 1 && !isRead;
  const [rises, mixes] = [difficulty, mix].map((asked) => isBook && Boolean(asked));
  return (
    <>
      <SheetFields names={["title"]} hints={{ title: words.titleExample }} />
      <div class="columns">
        {!isRead && <SheetFields names={["count"]} />}
        {!isRead && <SheetFields names={["perPage"]} disabled={!isBook} />}
        <Select
          label={labelOf("paper")}
          value={isPaperName(paper) ? paper : USUAL_TRIM}
          choices={[...choicesOf(SHEET_OPTIONS, "paper"), { value: USUAL_TRIM, label: words.otherPaper }]}
          onChange={(chosen) => changeSheet({ paper: chosen })}
        />
      </div>
      {!isPaperName(paper) && (
        <TextField
          label={words.trim}
          value={paper}
          placeholder={USUAL_TRIM}
          onChange={(typed) => changeSheet({ paper: typed })}
        />
      )}
      <div>
        <SheetFields names={["answers", "nameLine"]} />
        {isBook && (
          <>
            <Check
              label={words.rises}
              value={rises}
              onChange={(isOn) => changeSheet({ difficulty: isOn ? "easy..expert" : undefined })}
            />
            <Check label={labelOf("mix")} value={mixes} onChange={(isOn) => changeSheet({ mix: isOn })} />
          </>
        )}
      </div>
      {!mixes && <ShapePicker />}
      {!mixes && <OwnShape />}
      <ArtPicker />
      {rises || mixes ? <p class="muted">{words.sizedToFit}</p> : <SizePicker />}
      {!rises && <DifficultyPicker />}
      <Fold title={words.page}>
        <QrCodes />
        <SheetFields
          names={[...namesIn(SHEET_OPTIONS, ["page", "book"], SHOWN_ELSEWHERE), "theme", "style"]}
          hints={{ binding: "12mm, 0.5in" }}
        />
        <OptionFields table={MAZE_OPTIONS} names={["font"]} values={form.value} onChange={change} />
      </Fold>
    </>
  );
}

function QrCodes(): VNode {
  const { link } = sheet.value;
  const here = linkTo("").replace(/#$/, "");
  return (
    <>
      <Check
        label={text.value.qr}
        value={link !== undefined}
        onChange={(isOn) => changeSheet({ link: isOn ? (isReachable(here) ? here : "") : undefined })}
      />
      {link !== undefined && (
        <TextField label={labelOf("link")} value={link} onChange={(typed) => changeSheet({ link: typed })} />
      )}
      {link !== undefined && !isReachable(link) && <p class="muted">{text.value.noAddress}</p>}
    </>
  );
}
