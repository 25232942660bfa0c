import { tooLarge } from '../../shared/core/errors';
import { playerLetter } from '../../shared/core/players';
import { formatCount } from '../../shared/core/text';
import { PATHWAY_KINDS } from '../../shared/graph/analysis/pathways';
import type { CheatSheet, Matches } from '../../shared/graph/answers';
import type { SolvedPosition } from '../../shared/graph/drawing/drawing';
import type { TrapRow } from '../../shared/graph/results';
import type { Condition } from '../../shared/graph/schemas';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';

// Scripts rely on these fields: add to them, but never rename or remove one.

const { queries } = graphService;

function texts(positions: SolvedPosition[]): string[] {
  return positions.map(({ position }) => position);
}

/** About the longest text that JavaScript can hold. */
const MAX_JSON_CHARACTERS = 530_000_000;
/** The indent, the quotes, the comma and the line break round a position in a line. */
const CHARACTERS_ROUND_POSITION = 12;

/** Each trap comes with its whole punishment, which in a long game is most of the text. */
function checkTrapsFit(rows: TrapRow[]): void {
  let characters = 0;
  for (const [index, { solved, depth }] of rows.entries()) {
    characters += depth * (solved.position.length + CHARACTERS_ROUND_POSITION);
    if (characters <= MAX_JSON_CHARACTERS) continue;
    const fewer = index > 0 ? `Use --limit ${index} or less, or leave` : 'Leave';
    throw tooLarge(
      `These traps are up to ${formatCount(rows[0].depth)} moves deep, and their lines are too long to write as JSON. ${fewer} out --json.`,
    );
  }
}

export function trapsJson(open: OpenGame, limit: number, where?: Condition): object {
  const { rows } = queries.traps(open, { limit, where });
  checkTrapsFit(rows);
  const traps = rows.map((row) => {
    const { position, outcome } = row.solved;
    const trap = queries.trap(open, { position });
    return {
      position,
      outcome,
      depth: trap.depth,
      trapMoves: texts(trap.trapMoves),
      escapes: texts(trap.escapes),
      setUp: texts(trap.setUp),
      punishment: texts(trap.punishment),
    };
  });
  return { traps };
}

export function pathwaysJson(open: OpenGame): object {
  const pathways = queries.pathways(open, {});
  const entries = PATHWAY_KINDS.map((name): [string, object | null] => {
    const pathway = pathways[name];
    return [name, pathway && { moves: pathway.moves, positions: texts(pathway.positions) }];
  });
  return Object.fromEntries(entries);
}

export function queryJson({ count, positions }: Matches): object {
  return { count, positions: texts(positions) };
}

export function checkJson({ count, checked, positions, absence }: Matches): object {
  return {
    holds: count === 0,
    checked,
    failures: count,
    counterexample: positions.at(0)?.position ?? null,
    absence,
  };
}

export function sheetJson(
  { overview }: OpenGame,
  { side, habit, goal, size, bound, entries }: CheatSheet,
): object {
  return {
    side: overview.partizan ? playerLetter(side) : overview.sides[side],
    ...habit,
    goal,
    remember: entries.map(({ solved, move }) => ({
      position: solved.position,
      move: move.label,
      to: move.to.position,
    })),
    least: bound === size,
    atLeast: bound,
  };
}
