import { unlessRefused } from '../../shared/core/errors';
import type { GameChoice } from '../../shared/core/schemas';
import { needsLoading } from '../../shared/graph/model/move-graph';
import { graphService } from '../../shared/graph/service';
import { subgameRoot } from '../../shared/graph/service/exports';
import { costOf } from '../../shared/graph/solver/budget';
import type { PositionRef } from '../../shared/graph/drawing/drawing';
import type { Asked, Request } from '../../shared/protocol';

// What the host can tell, before it hands a request to a thread, of the memory that it will take.

/** The games that a job solves. */
export function gamesSolvedBy({ method, params }: Request<Asked>): GameChoice[] {
  if (method === 'overview') return [params.choice];
  return method === 'compare' ? params.choices : [];
}

/** 0 for a game that the thread must judge: a user's own, or one that it is going to refuse. */
export function bytesToSolve(choice: GameChoice, availableBytes: number): number {
  if (needsLoading(choice)) return 0;
  const checked = unlessRefused(() => graphService.check(choice, availableBytes));
  return checked ? costOf(checked.estimate).bytes : 0;
}

/** The position under which a question has the open game solved again, if there is one. */
export function subgameAskedBy({ method, params }: Request<Asked>): PositionRef | undefined {
  if (method === 'subgame') return params.at;
  return method === 'view' ? subgameRoot({ view: params.request }) : undefined;
}
