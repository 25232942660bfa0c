// Questions on minimax and alpha-beta. Each is marked against the steps of the search itself.
import { MAX_SEARCHED_LEAVES } from '../exercise/limits';
import type { SearchExercise } from '../exercise/schema';
import { capitalise, formatList, pluralise } from '../core/text';
import type { SearchWindow } from '../search/record';
import type { SearchedNode, SearchRecord } from '../strategic/results';
import { wholeSearch } from '../strategic/whole-search';
import { markRight, markWrong, shown, type Mark, type Examiner, type Question } from './lesson';
import { exactNumber } from './number-answers';

/** Parts the entries of an answer, which are in the order of the form's. */
export const ENTRY_BREAK = '\n';
/** The entry at a leaf that is cut off. That at any other is empty. */
export const CUT = 'cut';

export const TOO_LARGE_TO_SEARCH = `A search by hand has up to ${MAX_SEARCHED_LEAVES} leaves. Start from a later node or, in a game, give it a depth.`;

/** One entry that is wrong, with the step at which the search does otherwise. */
interface Slip {
  entry: number;
  step: number;
  fault: string;
}

/** Reads −∞ and +∞ as people type them, and any number. Null if it is neither. */
function readScore(typed: string): string | null {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  const infinite = /^([-−–+]?)\s*(?:∞|oo|inf(?:inity|ty)?)$/.exec(text);
  if (infinite) return ['', '+'].includes(infinite[1]) ? '+∞' : '−∞';
  if (text === 'win' || text === 'loss') return text;
  return exactNumber(text.replace(/^[≈+]/, ''))?.toFraction() ?? null;
}

/** A value that is too long to write is shown rounded, and any answer that rounds to it is taken. */
function isSame(typed: string, value: string): boolean {
  if (typed.trim() === value) return true;
  const read = value.startsWith('≈') ? exactNumber(typed)?.round(4).toFraction() : readScore(typed);
  return typeof read === 'string' && read === readScore(value);
}

/** Tells of the first entry that cannot be read, if there is one. */
function markUnreadable(entries: string[], labels: string[]): Mark | null {
  const place = labels.findIndex((_, each) => readScore(entries.at(each) ?? '') === null);
  if (place < 0) return null;
  const typed = entries.at(place)?.trim() ?? '';
  const fault = typed === '' ? 'is empty' : `is “${typed}”, which is not a number`;
  const reason = `${labels[place]} ${fault}. Write such as 4, −1/2 or 0.75, or inf for ∞.`;
  return { ...markWrong(reason), entry: place };
}

/** Only the earliest slip is told, since the others may well follow from it. */
function markSlips(slips: Slip[], { steps }: SearchRecord, reasonIfRight: string): Mark {
  if (slips.length === 0) return markRight(reasonIfRight);
  const { entry, step, fault } = slips.reduce((first, slip) =>
    slip.step < first.step ? slip : first,
  );
  const place = `You first went wrong at step ${step} of ${steps.length - 1}.`;
  return {
    ...markWrong(`${place} ${fault} The search says: ${steps[step].sentence}`),
    step,
    entry,
  };
}

function describeRules({ settings }: SearchExercise, { nodes }: SearchRecord): string {
  const first = { max: 'MAX', min: 'MIN', chance: 'Chance', end: 'Nobody' }[nodes[0].role];
  const sentences = [`${first} moves at the root.`];
  if (settings.depth !== null)
    sentences.push(`The search looks ${pluralise(settings.depth, 'move')} ahead.`);
  return sentences.join(' ');
}

function describeCutting({ settings }: SearchExercise): string {
  const when = settings.cutsOnTies ? 'α ≥ β' : 'α > β';
  return `Try the moves from left to right, and cut as soon as ${when}.`;
}

function describeWorking({ id, role }: SearchedNode, { nodes }: SearchRecord): string {
  const values = formatList(nodes.filter(({ parent }) => parent === id).map(({ worth }) => worth));
  if (role === 'chance') return `chance weighs ${values} by their probabilities`;
  return role === 'max'
    ? `MAX takes the greatest of ${values}`
    : `MIN takes the least of ${values}`;
}

function valuesQuestion(exercise: SearchExercise, record: SearchRecord): Question {
  const inner = record.nodes.filter(({ isLeaf }) => !isLeaf);
  const [root] = inner;
  const labels = inner.map(({ name }) => `The value of ${name}`);
  const algorithm = inner.some(({ role }) => role === 'chance') ? 'expectimax' : 'minimax';
  return {
    prompt: `Find the ${algorithm} value of every node.`,
    guide: describeRules(exercise, record),
    form: {
      search: { ...wholeSearch(exercise), blanks: inner.map(({ id }) => id), ringed: null },
      entries: inner.map(({ id }, place) => ({ label: labels[place], node: id })),
    },
    answer: inner.map(({ worth }) => worth).join(ENTRY_BREAK),
    rightAnswers: [inner.map(({ name, worth }) => `${name} = ${worth}`).join('; ')],
    mark(answer) {
      const entries = answer.split(ENTRY_BREAK);
      const unreadable = markUnreadable(entries, labels);
      if (unreadable) return unreadable;
      const slips = inner.flatMap((node, place): Slip[] => {
        if (isSame(entries[place], node.worth)) return [];
        const fault = `You have ${entries[place].trim()} at ${node.name}, where ${describeWorking(node, record)}.`;
        return [{ entry: place, step: node.settledAt, fault }];
      });
      const reason = `At ${root.name}, ${describeWorking(root, record)}, which gives ${root.worth}.`;
      return markSlips(slips, record, reason);
    },
  };
}

/** Why a leaf is read: the window of its parent is still open when the search comes to it. */
function whyRead(leaf: SearchedNode, { nodes }: SearchRecord): string {
  const { name, windows } = shown(nodes.find(({ id }) => id === leaf.parent));
  const { alpha, beta } = shown(windows.filter(({ step }) => step < leaf.settledAt).at(-1));
  return `at ${name} α = ${alpha} and β = ${beta}, which gives no cut`;
}

function cutsQuestion(exercise: SearchExercise, record: SearchRecord): Question {
  const leaves = record.nodes
    .filter(({ isLeaf }) => isLeaf)
    .map((leaf, place) => ({ ...leaf, number: place + 1 }));
  const cut = leaves.filter(({ isCut }) => isCut);
  const numbers = formatList(cut.map(({ number }) => String(number)));
  const values = formatList(cut.map(({ worth }) => worth));
  const listed = `${cut.length === 1 ? 'Leaf' : 'Leaves'} ${numbers} from the left, worth ${values}`;
  const cuts = record.steps.filter(({ kind }) => kind === 'cut');
  // The first sentence of a cut says where it falls, and the second why.
  const reasons = cuts.map(({ sentence }) => sentence.replace(/(?<=cut off\.).*/, ''));
  const read = `Alpha-beta reads ${leaves.length - cut.length} of the ${leaves.length} leaves.`;
  return {
    prompt: 'Which leaves does alpha-beta cut off?',
    guide: `${describeRules(exercise, record)} ${describeCutting(exercise)}`,
    form: {
      search: { ...wholeSearch(exercise), blanks: [], ringed: null },
      entries: leaves.map(({ id, number, worth }) => ({
        label: `Cut off leaf ${number}, worth ${worth}`,
        node: id,
        isSwitch: true,
      })),
    },
    answer: leaves.map(({ isCut }) => (isCut ? CUT : '')).join(ENTRY_BREAK),
    rightAnswers: [cut.length === 0 ? 'None' : listed],
    mark(answer) {
      const entries = answer.split(ENTRY_BREAK);
      const slips = leaves.flatMap((leaf, place): Slip[] => {
        if ((entries.at(place) === CUT) === leaf.isCut) return [];
        const which = `leaf ${leaf.number} from the left, the ${leaf.worth}`;
        const fault = leaf.isCut
          ? `You read ${which}.`
          : `You cut off ${which}, but ${whyRead(leaf, record)}.`;
        return [{ entry: place, step: leaf.settledAt, fault }];
      });
      return markSlips(slips, record, [...reasons, read].join(' '));
    },
  };
}

const BOUNDS = [
  { bound: 'alpha', letter: 'α' },
  { bound: 'beta', letter: 'β' },
] as const;

/** The first step at a node after which a bound is not, and will not be, what the student ends with. */
function partingStep({ windows }: SearchedNode, bound: keyof SearchWindow, typed: string): number {
  const lastAgreed = windows.map((window) => isSame(typed, window[bound])).lastIndexOf(true);
  if (lastAgreed >= 0) return windows[lastAgreed + 1].step;
  const firstChange = windows.find((window) => window[bound] !== windows[0][bound]);
  return (firstChange ?? windows[windows.length - 1]).step;
}

function windowQuestion(exercise: SearchExercise, record: SearchRecord): Question {
  const node = record.nodes.find(({ id, windows }) => id === exercise.node && windows.length > 0);
  if (!node) throw new Error('Alpha-beta does not go through the node that is asked about.');
  const { name, role, windows } = node;
  const first = windows[0];
  const last = windows[windows.length - 1];
  const asked = [
    ...BOUNDS.map((each) => ({ ...each, when: 'arriving', value: first[each.bound] })),
    ...BOUNDS.map((each) => ({ ...each, when: 'leaving', value: last[each.bound] })),
  ];
  const labels = asked.map(({ letter, when }) => `${letter} on ${when}`);
  const changing = role === 'max' ? 'α' : 'β';
  const rule = `Both are handed down, and at a ${role.toUpperCase()} node only ${changing} can change.`;
  const inWords = ({ alpha, beta }: SearchWindow): string => `α = ${alpha} and β = ${beta}`;
  return {
    prompt: `What are α and β when alpha-beta arrives at ${name}, which is ringed, and when it leaves?`,
    guide: `${describeRules(exercise, record)} ${describeCutting(exercise)} Update α or β after every child, even one that brings a cut.`,
    form: {
      search: { ...wholeSearch(exercise), blanks: [], ringed: node.id },
      entries: labels.map((label) => ({ label })),
    },
    answer: asked.map(({ value }) => value).join(ENTRY_BREAK),
    rightAnswers: [`On arriving, ${inWords(first)}. On leaving, ${inWords(last)}`],
    mark(answer) {
      const entries = answer.split(ENTRY_BREAK);
      const unreadable = markUnreadable(entries, labels);
      if (unreadable) return unreadable;
      const slips = asked.flatMap(({ bound, letter, when, value }, place): Slip[] => {
        const typed = entries[place].trim();
        if (isSame(typed, value)) return [];
        const step = when === 'arriving' ? first.step : partingStep(node, bound, typed);
        return [{ entry: place, step, fault: `You have ${letter} = ${typed} on ${when}. ${rule}` }];
      });
      const sentences = windows.slice(1).map(({ step }) => record.steps[step].sentence);
      return markSlips(slips, record, [rule, ...sentences].join(' '));
    },
  };
}

const QUESTIONS = { values: valuesQuestion, cuts: cutsQuestion, window: windowQuestion };

export async function searchQuestion(
  exercise: SearchExercise,
  solver: Examiner,
): Promise<Question> {
  const record = await solver.ask('treeSearchRecord', wholeSearch(exercise));
  if (!record) throw new Error(TOO_LARGE_TO_SEARCH);
  const question = QUESTIONS[exercise.asks](exercise, record);
  return { ...question, rightAnswers: question.rightAnswers?.map(capitalise) };
}
