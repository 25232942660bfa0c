import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';
import { FREE } from '../../figure/pictures/board/layout';
import type { Picture } from '../../figure/pictures/picture';
import { GAMES } from '../../games';
import type { Loaded, Resources } from '../../values/service/open';
import { matchPositions } from '../analysis/compare';
import { rankPositions } from '../analysis/ranking';
import type { GameDefinition } from '../model/definition';
import type { ComparedGame, Comparison, Overview } from '../results';
import { gridOf, MAX_GRID_POSITIONS } from '../views/table/build';
import { solvedAt } from '../drawing/solved-position';
import { sideAfter } from '../model/game';
import type { GraphParams } from './methods';
import { checkChoice, openGame, type OpenGame } from './open';

const MAX_COMPARED = 500_000;
const MAX_CHANGES_LISTED = 2000;
/** A game that begins on a bare board has its cover this many moves in. */
const COVER_MOVES = 4;

export async function overviewOf(
  { load, availableBytes, progress }: Resources,
  { choice }: GraphParams<'overview'>,
): Promise<Overview> {
  return openGame(await load(choice), availableBytes, progress).overview;
}

function comparedGame({ solution, overview }: OpenGame, changed: number[]): ComparedGame {
  if (!solution.game.grid || solution.order.length > MAX_GRID_POSITIONS)
    return { overview, grid: null, marked: [] };
  return {
    overview,
    grid: gridOf(solution),
    marked: changed.map((position) => solution.game.format(position)),
  };
}

function checkComparable(choice: Loaded, availableBytes: number): void {
  if (checkChoice(choice, availableBytes).estimate.positions <= MAX_COMPARED) return;
  throw tooLarge(
    `Rules are compared only in games of up to ${formatCount(MAX_COMPARED)} positions. A sweep can say who wins larger ones.`,
  );
}

export async function compareGames(
  { load, availableBytes, progress }: Resources,
  { choices }: GraphParams<'compare'>,
): Promise<Comparison> {
  const loaded = [await load(choices[0]), await load(choices[1])];
  for (const choice of loaded) checkComparable(choice, availableBytes);
  const [first, second] = loaded.map((choice) => openGame(choice, null, progress));

  const { pairs, changed, alone } = matchPositions(first.solution, second.solution);
  const changedInFirst = changed.map(([a]) => a);
  const changedInSecond = changed.map(([, b]) => b);
  const ranked = rankPositions(first.solution, new Set(changedInFirst));
  const places = new Map(ranked.map((position, place) => [position, place]));
  const listed = [...changed]
    .sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
    .slice(0, MAX_CHANGES_LISTED);
  return {
    games: [comparedGame(first, changedInFirst), comparedGame(second, changedInSecond)],
    matched: pairs.length,
    changed: changed.length,
    alone,
    changes: listed.map(([a, b]) => [solvedAt(first.solution, a), solvedAt(second.solution, b)]),
  };
}

function isBare(picture: Picture): boolean {
  if (picture.kind !== 'board') return picture.kind === 'dominoes';
  return Array.from(picture.contents).every((content) => content === FREE);
}

function drawCover(definition: GameDefinition, progress: Progress): Picture {
  const [preset] = definition.listing.presets;
  const game = definition.ruleSet({}, preset.name).build(undefined, progress);
  let position = game.start;
  let mover = game.first;
  const played = isBare(game.picture(position, mover)) ? COVER_MOVES : 0;
  for (let turn = 0; turn < played; turn++) {
    const moves = game.moves(position, mover);
    if (moves.length === 0) break;
    // Moves from all over the list spread the pieces about the board.
    position = moves[(4 + 3 * turn) % moves.length].to;
    mover = sideAfter(game, mover, position);
  }
  return game.picture(position, mover);
}

/** Each game near the start of its first preset. */
export function drawCovers({ progress }: Resources): Partial<Record<string, Picture>> {
  return Object.fromEntries(GAMES.map((game) => [game.listing.name, drawCover(game, progress)]));
}
