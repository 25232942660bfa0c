// What a GraphML file's nodes say of the game: where it starts, and how it ends.
import { quote } from '../../core/errors';
import type { Answers } from '../../core/reading';
import { formatCount } from '../../core/text';
import { isEnd, placeIn, type GraphDraft, type StartClaim } from './draft';
import { addEntry, newField, type DraftField } from './fields';

/** A node as the file declares it. */
export interface DeclaredNode {
  position: number;
  line: number;
  /** Its own, and not its key's default. Empty if it has none. */
  outcome: string;
  /** Empty unless Plyscope has written the node. */
  generation: string;
  /** How many moves were left to play when it was solved, or 0 if it does not say. */
  distance: number;
  /** Whether it was exported without its moves, from the edge of a view. */
  cutOff: boolean;
  markedAsStart: boolean;
}

/** What the graph's own `start` says, and the position with that id or label. */
export interface NamedStart {
  text: string;
  byId: number | undefined;
  byLabel: number | undefined;
}

/** An editor may give the nodes new ids, so what a node says of itself outranks an id in `start`. */
export function startClaimOf(
  { name, labels }: GraphDraft,
  nodes: DeclaredNode[],
  { text, byId, byLabel }: NamedStart,
): StartClaim | undefined {
  if (byId === undefined && byLabel !== undefined) return { positions: [byLabel] };

  const marked = nodes.filter(({ markedAsStart }) => markedAsStart);
  if (marked.length > 0) {
    const first = marked.find(({ position }) => position === byId) ?? marked[0];
    const others = marked.filter(({ position }) => position !== first.position);
    const positions = [first, ...others].map(({ position }) => position);
    if (others.length === 0) return { positions };
    const [one, other] = positions.map((position) => quote(labels[position]));
    const place = placeIn(name, first.line, others[0].line);
    return { positions, doubt: `${place}: both ${one} and ${other} are marked as the start.` };
  }
  if (text === '') return undefined;

  // The first release marked no node, but only its start is of generation 1.
  const earliest = nodes.filter(({ generation }) => generation === '1');
  if (earliest.length === 1) return { positions: [earliest[0].position] };
  if (byId !== undefined) return { positions: [byId] };
  const doubt = `${name} gives the start as ${quote(text)}, but has no such node.`;
  return { positions: [], doubt };
}

/** Whether Plyscope wrote the node with moves, so that its outcome was a solution and no ending. */
function wasExportedWithMoves({ generation, distance, cutOff }: DeclaredNode): boolean {
  return generation !== '' && distance > 0 && !cutOff;
}

function keepsStaleOutcomes(draft: GraphDraft, node: DeclaredNode, answers: Answers): boolean {
  const label = quote(draft.labels[node.position]);
  const reading = answers.choose(
    `${placeIn(draft.name, node.line)}: ${label} has no move, but its outcome, ${quote(node.outcome)} in ${formatCount(node.distance)}, comes from moves that are no longer there. How does the game end there?`,
    [
      {
        name: 'old-outcome',
        label: 'As its outcome says',
        preview: () => ({ words: `At ${label} it is a ${node.outcome} for the player to move.` }),
      },
      {
        name: 'no-move-loses',
        label: 'Whoever has no move loses',
        preview: () => ({ words: `At ${label} the player to move has lost.` }),
      },
    ],
    'old-outcome',
  );
  return reading === 'old-outcome';
}

/** The nodes' `outcome`s that may be endings. `usual` is the key's default. */
export function outcomeField(
  draft: GraphDraft,
  nodes: DeclaredNode[],
  usual: string,
  answers: Answers,
): DraftField {
  const field = newField('the key “outcome”', 'outcome', 'ending');
  const hasMove = ({ position }: DeclaredNode): boolean => !isEnd(draft, position);
  const isStale = (node: DeclaredNode): boolean =>
    !hasMove(node) && wasExportedWithMoves(node) && node.outcome !== 'loss';
  const stale = nodes.find(isStale);
  const dropsStale = stale !== undefined && !keepsStaleOutcomes(draft, stale, answers);
  for (const node of nodes) {
    const { position, line, outcome, generation } = node;
    // Beside moves, what Plyscope wrote was a solution, and was never meant as an ending.
    if (hasMove(node) ? generation !== '' : dropsStale && isStale(node)) continue;
    const text = outcome === '' && !hasMove(node) ? usual : outcome;
    addEntry(field, { position, source: position, line, text });
  }
  return field;
}
