import { OWN_BOARD } from '../../shared/board/own';
import type { GameChoice } from '../../shared/core/schemas';
import { GAMES } from '../../shared/games';
import { hasData } from '../../shared/games/boards/define';
import type { Estimate } from '../../shared/graph/model/definition';
import { needsLoading } from '../../shared/graph/model/move-graph';
import { graphService } from '../../shared/graph/service';
import { subgameRoot } from '../../shared/graph/service/exports';
import { costOf } from '../../shared/graph/solver/budget';
import type { PositionRef } from '../../shared/graph/drawing/drawing';
import type { Asked, Request } from '../../shared/protocol';
import type { Thread } from './thread';

// How the host finds the memory that a request will take, before it lets a thread begin.

/** The games that a job solves. */
export function gamesSolvedBy({ method, params }: Request<Asked>): GameChoice[] {
  if (method === 'overview') return [params.choice];
  return method === 'compare' ? params.choices : [];
}

/** A board game's size is found by playing it, which may take a second or two. */
function isSlowToEstimate({ game }: GameChoice): boolean {
  return game === OWN_BOARD || GAMES.some((each) => each.listing.name === game && hasData(each));
}

/**
 * A game's size. It is undefined for a user's rules or graph, of which nothing is known until they are loaded.
 * Slow work goes to `thread`. Any other game that is too large is refused at once, and costs no thread.
 */
export function estimateOf(
  choice: GameChoice,
  availableBytes: number,
  thread: () => Thread,
): Promise<Estimate | undefined> {
  if (needsLoading(choice)) return Promise.resolve(undefined);
  if (!isSlowToEstimate(choice) && !graphService.needsSearch(choice))
    return Promise.resolve(graphService.check(choice, availableBytes).estimate);
  return thread().run({ kind: 'estimate', choice, availableBytes }) as Promise<Estimate>;
}

export function bytesToSolve(estimate: Estimate | undefined): number {
  return estimate ? costOf(estimate).bytes : 0;
}

/** The position under which a question has the open game solved again, if there is one. */
export function subgameAskedBy({ method, params }: Request<Asked>): PositionRef | undefined {
  if (method === 'subgame') return params.at;
  return method === 'view' ? subgameRoot({ view: params.request }) : undefined;
}
