import { counted } from '../model/words';
import type { Pathway, Pathways } from './highlights';

export type PathwayName = keyof Pathways;

export const PATHWAY_WORDS: Record<PathwayName, { title: string; about: string }> = {
  shortest: { title: 'Shortest', about: 'The quickest end, with both players helping.' },
  longest: { title: 'Longest', about: 'The slowest end, with both players helping.' },
  bestPlay: { title: 'Best play', about: 'The winner hurries and the loser delays.' },
  longestForcedWin: {
    title: 'Longest forced win',
    about: 'Best play from the decided position that is farthest from its end.',
  },
};

export function lineLength(moves: number): string {
  return `${counted(moves, 'move')}, ${counted(moves + 1, 'generation')}`;
}

export function pathwayLength(name: PathwayName, pathway: Pathway | null): string {
  if (!pathway) return 'none, since no play ever ends';
  if (pathway.moves !== null) return lineLength(pathway.moves);
  const positions = pathway.spots.map(({ position }) => position);
  const loop = positions.length - 1 - positions.indexOf(positions[positions.length - 1]);
  return `${name === 'longest' ? 'unbounded' : 'endless'}, round a loop of ${counted(loop, 'move')}`;
}
