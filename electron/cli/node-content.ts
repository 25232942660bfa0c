// The flags that say what nodes hold, and what is marked on them.
import { InvalidArgumentError, Option } from 'commander';
import type { NodeContent } from '../../shared/document/look';
import { POSITION_DISPLAYS, type PositionDisplay } from '../../shared/figure/node-picture';
import { NO_HIGHLIGHTS, type Highlights } from '../../shared/graph/drawing/highlights';

const HIGHLIGHTS = new Map<string, keyof Highlights>([
  ['regions', 'regions'],
  ['traps', 'traps'],
  ['shortest', 'shortest'],
  ['longest', 'longest'],
  ['best-play', 'bestPlay'],
]);

export interface ContentFlags {
  positions?: PositionDisplay;
  values?: boolean;
}

export function positionsOption(): Option {
  const about = 'what nodes show; pictures by default in a board game';
  return new Option('--positions <as>', about).choices(POSITION_DISPLAYS);
}

export function valuesOption(): Option {
  return new Option('--values', 'write each position’s Grundy value, or its value, in its node');
}

export function highlightsOption(): Option {
  const names = [...HIGHLIGHTS.keys()].join(', ');
  const about = `what to mark, of ${names}; in a tree only the regions by default`;
  return new Option('--highlights <names>', about).argParser((typed: string): Highlights => {
    const highlights = { ...NO_HIGHLIGHTS };
    for (const word of typed
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)) {
      const name = HIGHLIGHTS.get(word);
      if (!name) throw new InvalidArgumentError(`Choose from ${names}.`);
      highlights[name] = true;
    }
    return highlights;
  });
}

export function contentOf({ positions, values = false }: ContentFlags): NodeContent {
  return { positions: positions ?? null, values };
}
