import { chanceTexts } from '../model/chance-texts';
import { CHANCE, type GameTree, type InfoSet, type Payment } from '../model/tree';
import { gambitLabels, gambitWarnings, keptLabels, type Labels } from './efg-labels';
import type { TreeFormat } from './source';

/** The format has no way to end a string with a backslash, so a look-alike takes its place. */
export function formatString(text: string): string {
  return `"${text.replace(/\\$/, '⧵').replaceAll('"', '\\"')}"`;
}

function formatLabel(text: string, labels: Labels): string {
  return formatString(labels.spell(text));
}

function describeSet(set: InfoSet, labels: Labels): string {
  const { id, number, actions } = set;
  const chances = chanceTexts(set);
  const items = actions.map((action, index) => {
    const label = formatLabel(action, labels);
    return chances.length > 0 ? `${label} ${chances[index]}` : label;
  });
  return `${number} ${formatString(labels.sets[id])} { ${items.join(' ')} }`;
}

function describePayment(number: number, { name, payoffs }: Payment, labels: Labels): string {
  const amounts = payoffs.map((payoff) => payoff.toFraction());
  return `${number} ${formatLabel(name, labels)} { ${amounts.join(', ')} }`;
}

/** A set or an outcome is described where it is first met, and after that given by its number. */
export function* writeEfg(tree: GameTree, labels = keptLabels(tree, true)): Iterable<string> {
  const players = tree.players.map((name) => `${formatLabel(name, labels)} `).join('');
  yield `EFG 2 R ${formatLabel(tree.title, labels)} { ${players}}\n${formatString(labels.comment)}\n\n`;

  const numbers = new Map<Payment, number>();
  function formatOutcome(payment: Payment | null): string {
    if (!payment) return '0';
    const known = numbers.get(payment);
    if (known !== undefined) return String(known);
    const number = numbers.size + 1;
    numbers.set(payment, number);
    return describePayment(number, payment, labels);
  }

  for (const node of tree.nodes) {
    const { set } = node;
    const name = formatString(labels.nodes[node.id]);
    const outcome = formatOutcome(node.payment);
    if (!set) {
      yield `t ${name} ${outcome}\n`;
      continue;
    }
    const which = set.nodes[0] === node ? describeSet(set, labels) : String(set.number);
    if (set.player === CHANCE) yield `c ${name} ${which} ${outcome}\n`;
    else yield `p ${name} ${set.player + 1} ${which} ${outcome}\n`;
  }
}

export const treeEfg: TreeFormat = {
  name: 'efg',
  label: 'Gambit',
  about: 'For Gambit, or to open here again.',
  ofView: false,
  tables: [],
  answers: false,
  write: ({ tree, usersText }) => writeEfg(tree, gambitLabels(tree, usersText)),
  warnings: ({ tree, usersText }) => gambitWarnings(tree, usersText),
};
