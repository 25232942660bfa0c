import { toAscii, typeSigns } from '../../core/ascii';
import { quote } from '../../core/errors';
import { formatCount, formatList } from '../../core/text';
import type { Warning } from '../../core/warning';
import { tidyLabel, type GameTree } from '../model/tree';

// Gambit takes only labels in printable ASCII. No two nodes may share a name, nor two sets of one
// player, unless it is empty.

const MAX_EXAMPLES = 3;
/** Gambit checks each node's name against all the others, so it is slow to read many more. */
const MAX_NAMED_NODES = 1000;

/** How a tree's text is put into an efg file. */
export interface Labels {
  /** For any label but the name of a node or a set. */
  spell(text: string): string;
  comment: string;
  /** By their ids. */
  nodes: string[];
  sets: string[];
}

/** Gives a function that numbers each name that it has met before: `a`, `a #2`, `a #3`. */
function repeatNumberer(reserved: ReadonlySet<string>): (name: string) => string {
  const lastNumbers = new Map<string, number>();
  return (name) => {
    const last = lastNumbers.get(name);
    if (name === '' || last === undefined) {
      lastNumbers.set(name, 1);
      return name;
    }
    let number = last + 1;
    while (reserved.has(`${name} #${number}`)) number++;
    lastNumbers.set(name, number);
    return `${name} #${number}`;
  };
}

function numberRepeats(names: readonly string[]): string[] {
  return names.map(repeatNumberer(new Set(names)));
}

/** For each player, chance included, the ids of that player's sets. */
function setsByPlayer({ sets }: GameTree): number[][] {
  const players = new Set(sets.map(({ player }) => player));
  return Array.from(players, (player) =>
    sets.filter((set) => set.player === player).map(({ id }) => id),
  );
}

function spelledLabels(tree: GameTree, convert: (text: string) => string): Labels {
  const spell = (text: string): string => tidyLabel(convert(text));
  return {
    spell,
    comment: convert(tree.comment),
    nodes: tree.nodes.map(({ name }) => spell(name)),
    sets: tree.sets.map(({ name }) => spell(name)),
  };
}

function distinctLabels(tree: GameTree, convert: (text: string) => string): Labels {
  const labels = spelledLabels(tree, convert);
  const sets = [...labels.sets];
  for (const ids of setsByPlayer(tree)) {
    const names = numberRepeats(ids.map((id) => sets[id]));
    for (const [index, id] of ids.entries()) sets[id] = names[index];
  }
  return { ...labels, nodes: numberRepeats(labels.nodes), sets };
}

/** The format cannot end a string with a backslash, so the other slash takes its place. */
function toGambitText(text: string): string {
  return toAscii(text).replace(/\\(?=[\s\p{Cc}]*$)/u, '/');
}

/**
 * For the text that a study keeps. `usersText` says that the tree was read from efg text, which is
 * left alone. A tree that Plyscope made has its signs typed and its repeated names numbered.
 */
export function keptLabels(tree: GameTree, usersText: boolean): Labels {
  return usersText ? spelledLabels(tree, (text) => text) : distinctLabels(tree, typeSigns);
}

/** The node names that Plyscope made are left out of a large file. */
function withoutSlowNames(labels: Labels, usersText: boolean): Labels {
  if (usersText || labels.nodes.length <= MAX_NAMED_NODES) return labels;
  return { ...labels, nodes: labels.nodes.map(() => '') };
}

/** For a file that Gambit is to read. */
export function gambitLabels(tree: GameTree, usersText: boolean): Labels {
  return withoutSlowNames(distinctLabels(tree, toGambitText), usersText);
}

function repeatsIn(names: readonly string[]): string[] {
  const seen = new Set<string>();
  const repeats: string[] = [];
  for (const name of names) {
    if (name !== '' && seen.has(name)) repeats.push(name);
    seen.add(name);
  }
  return repeats;
}

function everyLabel(tree: GameTree, labels: Labels): string[] {
  const others = new Set([
    tree.title,
    ...tree.players,
    ...tree.sets.flatMap(({ actions }) => actions),
    ...tree.nodes.map(({ payment }) => payment?.name ?? ''),
  ]);
  return [...Array.from(others, (text) => labels.spell(text)), ...labels.sets, ...labels.nodes];
}

function formatExamples(labels: readonly string[]): string {
  const distinct = [...new Set(labels)];
  const examples = distinct.slice(0, MAX_EXAMPLES).map((label) => quote(label));
  const more = distinct.length - examples.length;
  return formatList(more > 0 ? [...examples, `${formatCount(more)} more`] : examples);
}

/** Tells of each of Gambit's rules for which `gambitLabels` changes the user's text. */
export function gambitWarnings(tree: GameTree, usersText: boolean): Warning[] {
  const labels = withoutSlowNames(keptLabels(tree, usersText), usersText);
  const all = everyLabel(tree, labels);
  const sharedBySets = setsByPlayer(tree).flatMap((ids) =>
    repeatsIn(ids.map((id) => labels.sets[id])),
  );
  const faults: [rule: string, labels: string[]][] = [
    [
      'labels that are not plain ASCII (a letter with no Latin form becomes its number in Unicode)',
      all.filter((label) => /[^ -~]/.test(label)),
    ],
    ['labels that end in a backslash', all.filter((label) => label.endsWith('\\'))],
    ['nodes that share a name', repeatsIn(labels.nodes)],
    ['information sets of one player that share a name', sharedBySets],
  ];
  return faults
    .filter(([, found]) => found.length > 0)
    .map(([rule, found]) => ({
      message: `Gambit refuses ${rule}, so these are converted in the file: ${formatExamples(found)}.`,
    }));
}
