import type { DataPath, RulesFault } from '../../../../../shared/board/fault';
import { sideName } from '../../../../../shared/board/nouns';
import type { BoardGameData } from '../../../../../shared/board/schema';
import { abridge } from '../../../../../shared/core/text';
import type { Picking } from '../picking';

/** The most characters of a side's name that fit beside the other's. */
const MAX_CHOICE = 20;

/** What every question is given. */
export interface Form {
  data: BoardGameData;
  /** What stops the game being solved or, if nothing does, the rules that can never apply. */
  faults: RulesFault[];
  picking: Picking | null;
  onchange: (next: BoardGameData) => void;
  onpick: (picking: Picking | null) => void;
  /** Changes one part of the data. `undefined` removes it. */
  set: (path: DataPath, value: unknown) => void;
}

/** The faults at a part of the data, or inside it. */
export function faultsWithin({ faults }: Form, path: DataPath): RulesFault[] {
  return faults.filter((fault) => path.every((key, depth) => fault.path[depth] === key));
}

export function sideChoices(data: BoardGameData): Record<'A' | 'B', string> {
  return {
    A: abridge(sideName(data, 'A'), MAX_CHOICE),
    B: abridge(sideName(data, 'B'), MAX_CHOICE),
  };
}
