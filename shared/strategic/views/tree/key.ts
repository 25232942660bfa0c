import type { LegendEntry } from '../../../figure/legend';
import { CHANCE } from '../../model/tree';
import { assignColumns } from './columns';
import { ASKED_RING, playerStyle, textbookStyle } from './node-look';
import { SEATS, type TreeSlice } from './slice';

export const NUMBERS_KEY = 'Nodes of one player with the same #number are one information set';

function moverEntry(player: number, { nodes, players }: TreeSlice): LegendEntry {
  if (player === CHANCE) return { swatch: { node: playerStyle(player) }, text: 'Chance' };
  const name = players[player];
  if (!nodes[0].role) return { swatch: { node: playerStyle(player) }, text: name };
  const seat = SEATS[player];
  const saysSeat = name.toUpperCase().split(' ')[0] === seat;
  const text = saysSeat ? name : `${name} (${seat})`;
  return { swatch: { node: textbookStyle(player) }, text };
}

/** The same at every step, so that the drawing keeps its room. */
function searchEntries({ algorithm }: TreeSlice): LegendEntry[] {
  if (!algorithm) return [];
  const entries: LegendEntry[] = [
    { swatch: { line: 'walked' }, text: 'being searched' },
    { swatch: { line: 'taken' }, text: algorithm === 'mcts' ? 'most visited' : 'chosen' },
  ];
  if (algorithm === 'alpha-beta') entries.push({ swatch: { line: 'cutOff' }, text: '× cut off' });
  return entries;
}

export function sliceKey(slice: TreeSlice): LegendEntry[] {
  const { nodes } = slice;
  const movers = [...new Set(nodes.flatMap(({ player }) => player ?? []))].sort();
  const entries = [...movers.map((player) => moverEntry(player, slice)), ...searchEntries(slice)];
  if (nodes.some(({ isAsked }) => isAsked))
    entries.push({ swatch: { node: ASKED_RING }, text: 'asked about' });
  const { links, parted } = assignColumns(nodes);
  if (links.length > 0)
    entries.push({ swatch: { line: 'link' }, text: 'information set: cannot be told apart' });
  if (parted.size > 0 || nodes.some(({ numbered }) => numbered))
    entries.push({ swatch: null, text: NUMBERS_KEY });
  return entries;
}

/** A search that has not begun, or is over, has no line that is being searched. */
export function withoutSearchedLine(entries: LegendEntry[]): LegendEntry[] {
  return entries.filter(({ swatch }) => !(swatch && 'line' in swatch && swatch.line === 'walked'));
}
