import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { THEMES } from "../../../draw/themes.ts";
import { withAge } from "../../../generate/age.ts";
import { hasArt } from "../../../maze/art.ts";
import type { Maze } from "../../../maze/maze.ts";
import { Icon } from "../../shell/icons.tsx";
import { linkTo, playMaze } from "../../shell/route.ts";
import { copyText } from "../../shell/share.ts";
import { toast } from "../../shell/toast.tsx";
import { routeTo } from "../address.ts";
import { Button, Check } from "../parts/fields.tsx";
import { DropAnywhere } from "../parts/files.tsx";
import { Busy, Problem } from "../parts/status.tsx";
import { MazeView } from "../view/maze-view.tsx";
import { captionLanguage, drawOnScreen, screenTheme } from "../view/picture.tsx";
import { overviewQueue } from "../view/scene.ts";
import { labelOf, text } from "../words.ts";
import { AgePicker, chooseAge } from "./age-picker.tsx";
import { ArtPicker } from "./art-picker.tsx";
import { commandFor, SAVED_FILE } from "./command.ts";
import { change, editor, form, makingQueue, restoreForm, shapeFromPicture, shuffle } from "./current.ts";
import { AnalysisFigures, PlayButtons, Verdict } from "./findings.tsx";
import { sharedSearch, type Design } from "./link.ts";
import { MoreOptions } from "./more-options.tsx";
import { DifficultyPicker, GridPicker, OwnShape, SizePicker } from "./pickers.tsx";
import { tool } from "./piece-picker.tsx";
import { RulePicker } from "./rule-picker.tsx";
import { warmUpDesign } from "./samples.ts";
import { ShapePicker } from "./shape-picker.tsx";

const showsWay = signal(false);

export function DesignPart(): VNode {
  const words = text.value;
  const design = editor.draft.value;
  useEffect(warmUpDesign, []);
  return (
    <div class="workbench design">
      <div class="stage">
        {design && <Canvas maze={design.maze} />}
        <div class="alerts">
          <Busy queue={makingQueue} label={words.making} onCancel={restoreForm} />
          <Busy queue={overviewQueue} label={words.drawing} />
          <Problem error={editor.problem.value} />
        </div>
      </div>
      <section class="panel options" aria-label={words.options}>
        <AgePicker value={form.value.age} onChange={chooseAge} />
        <ShapePicker />
        <OwnShape />
        <ArtPicker />
        <SizePicker />
        <DifficultyPicker />
        <GridPicker value={withAge(form.value).grid} onChange={(grid) => change({ grid })} />
        <RulePicker />
        <MoreOptions />
      </section>
      <div class="panel results">
        {design && <Actions design={design} />}
        <Analysis />
      </div>
      <DropAnywhere invitation={words.dropPicture} onFile={shapeFromPicture} />
    </div>
  );
}

function Canvas({ maze }: { maze: Maze }): VNode {
  const theme = screenTheme.value;
  const { way, heat } = editor.overlays.value;
  const solution = showsWay.value ? way : undefined;
  const scene = useMemo(() => {
    // The ends have handles, so marks are needed only to show art.
    const options = { theme, solution, heat, marks: hasArt(maze) ? undefined : false };
    return { maze, options, drawing: drawOnScreen(maze, options) };
  }, [maze, theme, solution, heat, captionLanguage.value]);
  return (
    <MazeView editor={editor} scene={scene} tool={tool.value}>
      <Button icon="shuffle" label={text.value.another} onClick={shuffle} />
      <span class="narrow-only">
        <Button
          look="square primary"
          icon="play"
          label={text.value.play}
          disabled={editor.findings.value?.way === null}
          onClick={() => playMaze(maze)}
        />
      </span>
      <Verdict findings={editor.findings.value} />
    </MazeView>
  );
}

function Actions({ design }: { design: Design }): VNode {
  const words = text.value;
  const { maze, recipe } = design;
  const copyLink = (): unknown => {
    const search = sharedSearch(design);
    return search ? copyText(linkTo(routeTo("design", search)), words.linkCopied) : toast(words.noLink);
  };
  const copyCommand = (): Promise<void> => {
    const command = commandFor(maze, recipe);
    return copyText(command, command.endsWith(`convert ${SAVED_FILE}`) ? words.commandNeedsFile : words.commandCopied);
  };
  return (
    <div class="button-stack">
      <PlayButtons maze={maze} findings={editor.findings.value} />
      <a class="button" href={`#${routeTo("print")}`}>
        <Icon name="print" />
        {words.print}
      </a>
      <div class="columns">
        <Button icon="link" label={words.copyLink} onClick={copyLink} />
        <Button icon="copy" label={words.copyCommand} onClick={copyCommand} />
      </div>
    </div>
  );
}

function Analysis(): VNode {
  const isPuzzle = editor.draft.value?.maze.rules !== undefined;
  const words = text.value;
  return (
    <section class="stack" aria-label={words.analysis}>
      <h2>{words.analysis}</h2>
      <div class="columns">
        <Check label={words.showWay} value={showsWay.value} onChange={(isOn) => (showsWay.value = isOn)} />
        {!isPuzzle && (
          <Check
            label={labelOf("heat")}
            value={editor.wantsHeat.value}
            onChange={(isOn) => (editor.wantsHeat.value = isOn)}
          />
        )}
      </div>
      {editor.wantsHeat.value && !isPuzzle && (
        <p class="heat-scale muted" style={{ "--scale": THEMES[screenTheme.value].heat.join() }}>
          <span>{words.nearStart}</span>
          <span>{words.farFromStart}</span>
        </p>
      )}
      <AnalysisFigures maze={editor.draft.value?.maze} findings={editor.findings.value} />
      <p class="muted">{isPuzzle ? words.puzzleModel : words.model}</p>
    </section>
  );
}
