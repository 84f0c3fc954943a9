// The whole book at a glance. A page is chosen by click or arrow keys, and its maze moved by drag or with Shift.

import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MazeItem } from "../../../print/page.ts";
import { paintPage } from "../../../print/preview.ts";
import { Picture } from "../view/picture.tsx";
import { labelOfLeaf, type Leaf } from "./plan.ts";
import { text } from "./words.ts";

interface ThumbnailsProps {
  readonly leaves: readonly Leaf[];
  readonly chosen: number;
  readonly puzzle: number;
  readonly onChoose: (leaf: number, puzzle?: number) => void;
  readonly onOpen: () => void;
  readonly onMove: (from: number, to: number) => void;
}

const STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function Thumbnails({ leaves, chosen, puzzle, onChoose, onOpen, onMove }: ThumbnailsProps): VNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const dragged = useRef<number | undefined>(undefined);
  const [target, setTarget] = useState<number | undefined>(undefined);
  useLayoutEffect(() => {
    list.current?.children[chosen]?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    const to = step ? chosen + step : { Home: 0, End: leaves.length - 1 }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || (to === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (to === undefined) onOpen();
    else if (!event.shiftKey && leaves[to]) onChoose(to);
    else if (event.shiftKey && step && leaves[chosen].puzzles.includes(puzzle)) onMove(puzzle, puzzle + step);
  };
  const endDrag = (): void => {
    dragged.current = undefined;
    setTarget(undefined);
  };
  return (
    <>
      <div
        ref={list}
        class="thumbnails"
        role="listbox"
        tabIndex={0}
        aria-label={text.value.allPages}
        aria-describedby={`${id}keys`}
        aria-activedescendant={id + chosen}
        onKeyDown={onKeyDown}
      >
        {leaves.map((leaf, index) => {
          const { section } = leaf.page;
          const title = section === "puzzles" && leaf.book.puzzles[leaf.puzzles[0]].title;
          return (
            <div
              key={index}
              id={id + index}
              class={index === target ? `${section} target` : section}
              role="option"
              aria-selected={index === chosen}
              aria-label={[labelOfLeaf(leaf), title].filter(Boolean).join(": ")}
              draggable={section === "puzzles"}
              onClick={(event) => onChoose(index, puzzleAt(leaf, event))}
              onDblClick={onOpen}
              onDragStart={(event) => {
                dragged.current = puzzleAt(leaf, event);
                event.dataTransfer?.setData("text/plain", labelOfLeaf(leaf));
              }}
              onDragOver={(event) => {
                const takes = section === "puzzles" && dragged.current !== undefined;
                if (takes) event.preventDefault();
                setTarget(takes ? index : undefined);
              }}
              onDrop={(event) => {
                const [from, to] = [dragged.current, puzzleAt(leaf, event)];
                if (from === undefined || to === undefined) return;
                event.preventDefault();
                endDrag();
                onMove(from, to);
              }}
              onDragEnd={endDrag}
            >
              <Thumbnail leaf={leaf} marked={index === chosen && leaf.puzzles.length > 1 ? puzzle : undefined} />
              {leaf.number ?? text.value.cover}
            </div>
          );
        })}
      </div>
      <p id={`${id}keys`} hidden>
        {text.value.pageKeys}
      </p>
    </>
  );
}

function mazesOn({ page, puzzles }: Leaf): MazeItem[] {
  return page.items.filter((item): item is MazeItem => item.kind === "maze" && puzzles.includes(item.puzzle));
}

/** The one that is nearest to the pointer. */
function puzzleAt(leaf: Leaf, { clientX, clientY, currentTarget }: MouseEvent): number | undefined {
  const box = ((currentTarget as Element).firstElementChild as Element).getBoundingClientRect();
  const scale = box.width / leaf.page.width;
  const distance = ({ x, y, width, height }: MazeItem): number =>
    Math.hypot(box.x + scale * (x + width / 2) - clientX, box.y + scale * (y + height / 2) - clientY);
  return mazesOn(leaf).sort((a, b) => distance(a) - distance(b))[0]?.puzzle;
}

/** Pages are painted a few to a frame, so that a long book never holds up the screen. */
const PAGES_A_FRAME = 4;
let turn: Promise<unknown> = Promise.resolve();
let turns = 0;

/** Has a canvas only while it is in view. */
function Thumbnail({ leaf, marked }: { leaf: Leaf; marked?: number }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  const [painted, setPainted] = useState<Leaf | undefined>(undefined);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(seen[seen.length - 1].isIntersecting));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    let isWanted = isInView;
    if (!isInView) setPainted(undefined);
    turn = turn.then(async () => {
      if (!isWanted) return;
      setPainted(leaf);
      if (++turns % PAGES_A_FRAME === 0) await new Promise(requestAnimationFrame);
    });
    return () => (isWanted = false);
  }, [isInView, leaf.looks]);
  const picture = useMemo(
    () =>
      painted && <Picture size={painted.page} paint={(context) => paintPage(context, painted.book, painted.page)} />,
    [painted],
  );

  const { width, height } = leaf.page;
  const mark = mazesOn(leaf).find(({ puzzle }) => puzzle === marked);
  return (
    <div ref={frame} class="leaf" style={{ aspectRatio: width / height }}>
      {picture}
      {mark && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <rect x={mark.x} y={mark.y} width={mark.width} height={mark.height} />
        </svg>
      )}
    </div>
  );
}
