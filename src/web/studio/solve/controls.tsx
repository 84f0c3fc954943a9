// The controls that a picture and a maze on its grid share.

import type { VNode } from "preact";
import type { Maze } from "../../../maze/maze.ts";
import { isTouch } from "../../shell/appearance.ts";
import { adopt } from "../design/current.ts";
import { Button, Choices } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { Saver } from "../parts/saver.ts";
import { menuOf, text as designText } from "../words.ts";
import { reveal } from "./hint.ts";
import { readFile, replaceWork } from "./reading.ts";
import { text } from "./words.ts";

export const saver = new Saver();

export function RevealChoice(): VNode {
  const words = text.value;
  return (
    <Choices
      look="segments"
      hideLabel
      label={words.reveal}
      value={reveal.current.value}
      choices={menuOf(words.reveals)}
      onChange={reveal.choose}
    />
  );
}

export function StudioButtons({ maze }: { maze: Maze }): VNode {
  return (
    <>
      <Button icon="pencil" label={text.value.design} onClick={() => adopt(maze, "design")} />
      <Button icon="print" label={designText.value.print} onClick={() => adopt(maze, "print")} />
    </>
  );
}

export function AnotherButtons(): VNode {
  const words = text.value;
  return (
    <>
      {isTouch.value && <FileButton camera label={words.takeAnother} onFile={readFile} />}
      <FileButton label={words.chooseAnother} onFile={readFile} />
      <Button look="quiet" icon="retry" label={words.startOver} onClick={() => replaceWork({})} />
    </>
  );
}
