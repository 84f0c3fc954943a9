import type { VNode } from "preact";
import { STYLES } from "../../../draw/options.ts";
import { THEMES } from "../../../draw/themes.ts";
import { PER_PAGE } from "../../../print/pages.ts";
import { isPaperName, PAPERS } from "../../../print/paper.ts";
import { linkTo } from "../../shell/route.ts";
import { editor } from "../design/current.ts";
import { DifficultyPicker, OwnShape, ShapePicker, SizePicker } from "../design/pickers.tsx";
import { menuOf, names } from "../names.ts";
import { Check, CountField, Fold, Select, TextField } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { changeSheet, sheet, type Sheet } from "./sheet.ts";
import { text } from "./words.ts";

const USUAL_TRIM = "6x9in";

function Switch({
  name,
}: {
  name: "answers" | "nameLine" | "rises" | "mixes" | "landscape" | "pageNumbers" | "codes";
}): VNode {
  return (
    <Check label={text.value[name]} value={sheet.value[name]} onChange={(isOn) => changeSheet({ [name]: isOn })} />
  );
}

export function SheetForm(): VNode {
  const words = text.value;
  const { title, count, perPage, paper, rises, mixes } = sheet.value;
  const isRead = editor.draft.value !== undefined && !editor.draft.value.base.spec;
  const isBook = count > 1 && !isRead;
  const papers = [...menuOf(PAPERS, words.papers), { value: USUAL_TRIM, label: words.otherPaper }];
  return (
    <>
      <TextField
        label={words.title}
        value={title}
        placeholder={words.titleExample}
        onChange={(typed) => changeSheet({ title: typed })}
      />
      <div class="columns">
        <CountField
          label={words.count}
          value={isRead ? 1 : count}
          disabled={isRead}
          onChange={(chosen) => changeSheet({ count: chosen })}
        />
        <Select
          label={words.perPage}
          value={isBook ? perPage : 1}
          disabled={!isBook}
          choices={PER_PAGE.map((value) => ({ value, label: String(value) }))}
          onChange={(chosen) => changeSheet({ perPage: chosen })}
        />
        <Select
          label={words.paper}
          value={isPaperName(paper) ? paper : USUAL_TRIM}
          choices={papers}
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
        <Switch name="answers" />
        <Switch name="nameLine" />
        {isBook && <Switch name="rises" />}
        {isBook && <Switch name="mixes" />}
      </div>
      {!(isBook && mixes) && <ShapePicker />}
      {!(isBook && mixes) && <OwnShape />}
      {isBook && (rises || mixes) ? <p class="muted">{words.sizedToFit}</p> : <SizePicker />}
      {!(isBook && rises) && <DifficultyPicker />}
      <PageOptions />
    </>
  );
}

function PageOptions(): VNode {
  const words = text.value;
  const { binding, link, font } = sheet.value;
  const chooseFont = async (file: File): Promise<void> =>
    changeSheet({ font: new Uint8Array(await file.arrayBuffer()) });
  return (
    <Fold title={words.page}>
      <LookMenus look={sheet.value} onChange={changeSheet} />
      <div>
        <Switch name="landscape" />
        <Switch name="pageNumbers" />
        <Switch name="codes" />
        <Check
          label={words.qr}
          value={link !== ""}
          onChange={(isOn) => changeSheet({ link: isOn ? linkTo("").replace(/#$/, "") : "" })}
        />
      </div>
      {link !== "" && (
        <TextField label={words.link} value={link} onChange={(typed) => changeSheet({ link: typed || " " })} />
      )}
      <TextField
        label={words.binding}
        value={binding}
        placeholder="12mm, 0.5in"
        onChange={(typed) => changeSheet({ binding: typed })}
      />
      {font ? (
        <Check label={words.font} value onChange={() => changeSheet({ font: undefined })} />
      ) : (
        <FileButton label={words.font} accept=".ttf,.otf,.woff" onFile={chooseFont} />
      )}
    </Fold>
  );
}

type Look = Pick<Sheet, "theme" | "style">;

export function LookMenus({ look, onChange }: { look: Look; onChange: (change: Look) => void }): VNode {
  const words = text.value;
  const styles = [{ value: undefined, label: words.automatic }, ...menuOf(STYLES, names.value.styles)];
  return (
    <div class="columns">
      <Select
        label={words.theme}
        value={look.theme ?? "classic"}
        choices={menuOf(THEMES, names.value.themes)}
        onChange={(theme) => onChange({ theme })}
      />
      <Select label={words.style} value={look.style} choices={styles} onChange={(style) => onChange({ style })} />
    </div>
  );
}
