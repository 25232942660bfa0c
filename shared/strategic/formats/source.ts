import type { Format } from '../../document/format';
import type { Behaviour } from '../analysis/payoffs';
import type { Matrix } from '../model/matrix';
import type { GameTree } from '../model/tree';
import type { TreeSlice } from '../views/tree/slice';

/** What a format may write from. Whatever takes work is a function, so that only what is used is made. */
export interface TreeExport {
  tree: GameTree;
  /** It was read from efg text, and so Plyscope made none of its names. */
  usersText: boolean;
  table: string | undefined;

  /** The solution, if it is wanted and there is one. */
  behaviour(): Behaviour | null;
  /** Its reduced normal form. Throws if that is too large. */
  matrix(): Matrix;
  /** The whole tree without its answers. Null if it is too large to draw. */
  bareDrawing(): TreeSlice | null;
}

export type TreeFormat = Format<TreeExport>;
