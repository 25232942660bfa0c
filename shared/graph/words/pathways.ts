import type { PathwayKind } from '../analysis/pathways';
import { pluralise } from '../../core/text';
import type { Pathway } from '../drawing/highlights';

export const PATHWAY_TITLES: Record<PathwayKind, string> = {
  shortest: 'Shortest',
  longest: 'Longest',
  bestPlay: 'Best play',
  longestForcedWin: 'Longest forced win',
};

/** What follows the game's name in the title of a strip. The most usual comes first. */
export const PATHWAY_NAMES: Record<PathwayKind, string> = {
  bestPlay: 'best play',
  shortest: 'the shortest game',
  longest: 'the longest game',
  longestForcedWin: 'the longest forced win',
};

export const OWN_LINE_NAMES = { walked: 'the line walked', played: 'the game played' };

export function pathwayAbout(name: PathwayKind, pathway: Pathway | null): string {
  const endless = pathway?.moves === null;
  if (name === 'shortest') return 'The quickest end, with both players helping.';
  if (name === 'longestForcedWin')
    return 'Best play from the decided position farthest from its end.';
  if (name === 'longest')
    return endless
      ? 'Play can go round for ever, as it does here.'
      : 'The slowest end, with both players helping.';
  const start = pathway?.positions.at(0);
  if (start?.winner === null) return 'Neither side lets the draw slip.';
  return start?.margin === undefined
    ? 'The winner hurries and the loser delays.'
    : 'Both play for points. Where moves tie, the winner hurries and the loser delays.';
}

export function lineLength(moves: number): string {
  return `${pluralise(moves, 'move')}, ${pluralise(moves + 1, 'generation')}`;
}

export function pathwayLength(name: PathwayKind, pathway: Pathway | null): string {
  if (!pathway) return 'none, since no play ever ends';
  if (name === 'longestForcedWin' && pathway.moves === 0)
    return 'none: only finished games are decided';
  if (pathway.moves !== null) return lineLength(pathway.moves);
  const kind = name === 'longest' ? 'can go on for ever' : 'endless';
  return `${kind}, round a loop of ${pluralise(pathway.loop ?? 0, 'move')}`;
}
