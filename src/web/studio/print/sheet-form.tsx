import type { VNode } from "preact";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import { agesIn, PAGE_OPTIONS } from "../../../options/print.ts";
import { isPaperName } from "../../../print/paper.ts";
import { linkTo } from "../../shell/route.ts";
import { AGE_CHOICES, AgePicker, chooseAge } from "../design/age-picker.tsx";
import { ArtPicker } from "../design/art-picker.tsx";
import { change, editor, form } from "../design/current.ts";
import { DifficultyPicker, OwnShape, SizePicker } from "../design/pickers.tsx";
import { ShapePicker } from "../design/shape-picker.tsx";
import { Button, Check, Fold, Select, TextField } from "../parts/fields.tsx";
import { choicesOf, namesIn, OptionFields, type FieldsProps } from "../parts/option-fields.tsx";
import { labelOf } from "../words.ts";
import { entriesOf } from "../work/book-data.ts";
import { changeOwn, closeBook, fixedBook } from "./book.ts";
import { changeSheet, isReachable, sheet, SHEET_OPTIONS, USUAL_PAPER, type Sheet } from "./sheet.ts";
import { text } from "./words.ts";

const USUAL_TRIM = "6x9in";
const SHOWN_ELSEWHERE = [
  "title",
  "count",
  "perPage",
  "paper",
  "answers",
  "nameLine",
  "mix",
  "link",
  "age",
  "color",
  "design",
];

export function SheetFields(props: Omit<FieldsProps<Sheet>, "table" | "values" | "onChange">): VNode {
  return <OptionFields table={SHEET_OPTIONS} values={sheet.value} onChange={changeSheet} {...props} />;
}

export function SheetForm(): VNode {
  const words = text.value;
  const { count = 1, author = "", bound = author !== "" } = sheet.value;
  const fixed = fixedBook.value;
  const { paper = fixed ? (fixed.own?.paper ?? PAGE_OPTIONS.paper.default) : USUAL_PAPER } = sheet.value;
  const isRead = editor.draft.value !== undefined && !editor.draft.value.base.spec;
  const isBook = fixed !== undefined || (count > 1 && !isRead);
  return (
    <>
      {fixed ? (
        <>
          <p class="muted">{words.fixed(entriesOf(fixed).length)}</p>
          <Button icon="plus" label={words.newBook} onClick={closeBook} />
        </>
      ) : (
        <Child isBook={isBook} />
      )}
      <SheetFields names={["title"]} hints={{ title: words.titleExample }} />
      <div class="columns">
        {!isRead && !fixed && <SheetFields names={["count"]} />}
        {(!isRead || fixed) && <SheetFields names={["perPage"]} disabled={!isBook} />}
        <Paper paper={paper} />
      </div>
      <Trim paper={paper} />
      <SheetFields names={["color", "answers", "nameLine"]} />
      {!fixed && <Mazes isBook={isBook} />}
      <div>
        <Fold title={words.publishing}>
          <SheetFields names={["author"]} />
          <Check label={labelOf("bound")} value={bound} onChange={(isOn) => changeSheet({ bound: isOn })} />
          <SheetFields names={["design", ...namesIn(SHEET_OPTIONS, ["publishing"], ["author", "bound"])]} />
        </Fold>
        <Fold title={words.page}>
          <QrCodes />
          <SheetFields
            names={[...namesIn(SHEET_OPTIONS, ["page", "book"], SHOWN_ELSEWHERE), "theme", "style"]}
            hints={{ binding: "12mm, 0.5in" }}
          />
          <OptionFields
            table={MAZE_OPTIONS}
            names={["font"]}
            values={{ font: (fixed?.own ?? form.value).font }}
            onChange={fixed ? changeOwn : change}
          />
        </Fold>
      </div>
    </>
  );
}

/** All that a parent needs: an age and a name. */
function Child({ isBook }: { isBook: boolean }): VNode {
  const range = sheet.value.age;
  const [from, to] = range === undefined ? [form.value.age] : agesIn(range);
  const rise = (first?: number, last?: number): Sheet => ({
    age: first && last && first < last ? `${first}..${last}` : undefined,
  });
  const choose = (age: number | undefined): void => {
    // A child's one page begins in color.
    changeSheet({ ...rise(age, to), ...(from === undefined && !isBook && { color: true }) });
    void chooseAge(age);
  };
  const older = AGE_CHOICES.filter(({ value }) => from !== undefined && value > from);
  return (
    <>
      <AgePicker value={from} onChange={choose} />
      {isBook && older.length > 0 && (
        <Select
          label={text.value.upToAge}
          value={to}
          choices={[{ value: undefined, label: text.value.sameAge }, ...older]}
          onChange={(last) => (last ? changeSheet(rise(from, last)) : (changeSheet(rise()), chooseAge(from)))}
        />
      )}
      {!(isBook && sheet.value.mix) && <OwnShape />}
    </>
  );
}

function Mazes({ isBook }: { isBook: boolean }): VNode {
  const words = text.value;
  const { difficulty, mix, age } = sheet.value;
  const [rises, mixes] = [difficulty, mix].map((asked) => isBook && Boolean(asked));
  return (
    <>
      {isBook && (rises || mixes || (age ?? form.value.age) === undefined) && (
        <div class="more-checks">
          <Check
            label={words.rises}
            value={rises}
            onChange={(isOn) => changeSheet({ difficulty: isOn ? "easy..expert" : undefined })}
          />
          <Check label={labelOf("mix")} value={mixes} onChange={(isOn) => changeSheet({ mix: isOn })} />
        </div>
      )}
      {!mixes && <ShapePicker />}
      <ArtPicker />
      {rises || mixes ? <p class="muted">{words.sizedToFit}</p> : <SizePicker />}
      {!rises && <DifficultyPicker />}
    </>
  );
}

function Paper({ paper }: { paper: string }): VNode {
  return (
    <Select
      label={labelOf("paper")}
      value={isPaperName(paper) ? paper : USUAL_TRIM}
      choices={[...choicesOf(SHEET_OPTIONS, "paper"), { value: USUAL_TRIM, label: text.value.otherPaper }]}
      onChange={(chosen) => changeSheet({ paper: chosen })}
    />
  );
}

function Trim({ paper }: { paper: string }): VNode | null {
  if (isPaperName(paper)) return null;
  return (
    <TextField
      label={text.value.trim}
      value={paper}
      placeholder={USUAL_TRIM}
      onChange={(typed) => changeSheet({ paper: typed })}
    />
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
