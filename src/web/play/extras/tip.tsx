import type { VNode } from "preact";
import { sayNews } from "../../../game/news.ts";
import { UNDO } from "../../../game/run.ts";
import { canWait, isTurnByTurn } from "../../../game/travel.ts";
import { isTouch } from "../../shell/appearance.ts";
import { Icon } from "../../shell/icons.tsx";
import { commandText } from "../commands.ts";
import { focusBoard } from "../panels/actions.tsx";
import { withKeys } from "../panels/coach.tsx";
import type { Session } from "../session.ts";
import { gameText } from "../words.ts";

/** Under a puzzle: what has just happened, with a way back where there is none on; or else how to move. */
export function PuzzleTip({ session, usual }: { session: Session; usual: string }): VNode {
  const game = session.watched;
  const { maze, run, hint } = game;
  const news = sayNews(game, gameText.value);
  if (!news) {
    const { tips } = gameText.value.worlds();
    const [byTouch, byKey] = canWait(maze) ? [tips.touchWait, tips.wait] : [tips.swipe, tips.slide];
    return <p>{withKeys(isTurnByTurn(maze) ? (isTouch.value ? byTouch : byKey) : usual)}</p>;
  }
  const goBack = (): void => {
    focusBoard();
    for (let left = hint?.undos || 1; left > 0; left--) session.move(UNDO);
  };
  const isLost = run.rules.turns(run.state) === 0 || Boolean(hint?.undos);
  return (
    <>
      <p class="news">{news}</p>
      {isLost && run.canUndo && (
        <button type="button" class="button primary" onClick={goBack}>
          <Icon name="undo" />
          {commandText.value.undo[0]}
          {hint && hint.undos > 1 && ` ${hint.undos}`}
        </button>
      )}
    </>
  );
}
