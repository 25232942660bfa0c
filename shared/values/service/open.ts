import type { Progress } from '../../core/progress';
import type { GameChoice, StoredGame } from '../../core/schemas';
import { ownNamesIn } from '../model/expression';
import type { Beyond, MoveGraph } from '../../graph/model/move-graph';
import { algebraFor, type Algebra } from '../algebra/algebra';
import { graphForSums } from './own-beyond';
import type { OwnGraphs } from './own-part';

/** A user's own game comes with its graph, for which its rules have been run or its file read. A sum comes with those of its parts. */
export type Loaded<Choice = GameChoice> = Choice & {
  graph?: MoveGraph;
  graphs?: OwnGraphs;
  beyond?: Beyond;
};

/** What a service is given by whoever runs it. */
export interface Resources {
  availableBytes: number;
  progress: Progress;
  /** Runs a user's rules or reads their graph, which takes more than `shared` can do. */
  load: (choice: GameChoice) => Promise<Loaded>;
}

/** What a question about values is answered with. */
export interface OpenValues {
  algebra: Algebra;
  graphs: OwnGraphs;
  availableBytes: number;
}

/** The parts of a question that say which of the user's games it needs. */
export interface ValuesSource {
  games?: Partial<Record<string, StoredGame>>;
  expression?: string;
  expressions?: string[];
}

/** Loads only the games that are named, so that a fault in another cannot spoil the answer. */
export async function openValues(
  { games = {}, expression = '', expressions = [expression] }: ValuesSource,
  { availableBytes, progress, load }: Resources,
): Promise<OpenValues> {
  const graphs: OwnGraphs = {};
  for (const name of new Set(expressions.flatMap(ownNamesIn))) {
    const game = games[name];
    if (game) graphs[name] = await graphForSums(game, name, expressions, load);
  }
  return { algebra: algebraFor(progress), graphs, availableBytes };
}
