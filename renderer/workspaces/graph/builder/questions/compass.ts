// What a compass of directions shows for a move or a row, and what a click on it does.
import { directionsMeant, forwardOf, isFor } from '../../../../../shared/board/names';
import {
  DIAGONALS,
  HEADINGS,
  type BoardGameData,
  type Direction,
  type DirectionWord,
  type EndData,
  type MoveData,
} from '../../../../../shared/board/schema';
import { SIDES, type Side } from '../../../../../shared/core/players';
import { geometryIfAny } from './edits';

export type DirectedRule = Extract<
  MoveData | EndData,
  { kind: 'drop' | 'step' | 'capture' | 'slide' | 'jump' | 'row' }
>;

/** In the order in which they are offered. */
const SHORTCUTS: [DirectionWord, string][] = [
  ['any', 'Any way'],
  ['straight', 'Rows and columns'],
  ['diagonal', 'Diagonals'],
  ['forward', 'Forward'],
  ['forward-diagonal', 'Diagonally forward'],
  ['sideways', 'Sideways'],
  ['backward', 'Backward'],
  ['backward-diagonal', 'Diagonally backward'],
  ['clockwise', 'Clockwise'],
  ['anticlockwise', 'Anticlockwise'],
  ['inward', 'Inward'],
  ['outward', 'Outward'],
];

const RELATIVE = /forward|backward|sideways/;

const OPPOSITES: [Direction, Direction][] = [
  ['up', 'down'],
  ['left', 'right'],
  ['up-left', 'down-right'],
  ['up-right', 'down-left'],
  ['clockwise', 'anticlockwise'],
  ['inward', 'outward'],
];

export class Compass {
  /** The sides that the rule is for. */
  readonly sides: Side[];
  /** The rule's directions or, where it gives none, the words for what that means. */
  private readonly words: DirectionWord[];
  private readonly onBoard: Set<Direction>;

  constructor(
    private readonly data: BoardGameData,
    private readonly rule: DirectedRule,
  ) {
    const links = geometryIfAny(data.board)?.links.flat();
    this.onBoard = new Set(links?.map((link) => link.direction) ?? [...HEADINGS, ...DIAGONALS]);
    this.sides = SIDES.filter((side) => isFor(rule, side));
    const hasCorners = links?.some((link) => !link.isNeighbour) ?? false;
    const usual = hasCorners && rule.kind !== 'row' ? 'straight' : 'any';
    this.words = rule.directions ?? [rule.kind === 'drop' ? 'down' : usual];
  }

  /** Whether the sides go different ways, because they face different ways. */
  get isRelative(): boolean {
    return this.words.some((word) => RELATIVE.test(word));
  }

  /** An arrow that the board lacks is shown only while the rule names it, so that it can be turned off. */
  hasArrow(direction: Direction): boolean {
    return this.onBoard.has(direction) || this.words.includes(direction);
  }

  /** The sides that may go this way. */
  sidesGoing(direction: Direction): Side[] {
    if (this.words.includes(direction)) return this.sides;
    const goes = (side: Side): boolean =>
      this.words.some((word) => this.meaning(word, side).includes(direction));
    return this.sides.filter(goes);
  }

  /** Those that are chosen, and each other that means something new on this board. */
  shortcuts(): { word: DirectionWord; label: string; isOn: boolean }[] {
    const seen = new Set<string>();
    return SHORTCUTS.flatMap(([word, label]) => {
      const meanings = this.sides.map((side) => this.meaning(word, side).toSorted().join());
      const isNew = !meanings.includes('') && !seen.has(meanings.join(';'));
      seen.add(meanings.join(';'));
      const isApt = this.rule.kind !== 'row' || !RELATIVE.test(word);
      const isOn = this.words.includes(word);
      return isOn || (isNew && isApt) ? [{ word, label, isOn }] : [];
    });
  }

  /** The first choice replaces the usual directions. A later one replaces only those that it overlaps. */
  afterShortcut(word: DirectionWord): DirectionWord[] | undefined {
    if (!this.rule.directions) return [word];
    if (this.words.includes(word)) return orUsual(this.words.filter((each) => each !== word));
    const [side] = this.sides;
    const meant = this.meaning(word, side);
    const isApart = (other: DirectionWord): boolean => {
      const others = this.meaning(other, side);
      return others.length > 0 && !others.some((direction) => meant.includes(direction));
    };
    return [...this.words.filter(isApart), word];
  }

  /** Turning an arrow off spells out the rest of any shortcut that had turned it on. */
  afterArrow(direction: Direction): DirectionWord[] | undefined {
    if (this.sidesGoing(direction).length === 0) return [...this.words, direction];
    const removed = this.alike(direction);
    const rest = this.words.flatMap((word) => {
      if (word === direction) return [];
      const meanings = this.sides.map((side) => this.meaning(word, side));
      const meant = meanings.find((each) => each.includes(direction));
      return meant ? meant.filter((each) => !removed.includes(each)) : [word];
    });
    return orUsual(Array.from(new Set(rest)));
  }

  /** A row that lies one way also lies the opposite way. */
  private alike(direction: Direction): Direction[] {
    const pair = this.rule.kind === 'row' && OPPOSITES.find((each) => each.includes(direction));
    return pair || [direction];
  }

  private meaning(word: DirectionWord, side: Side): Direction[] {
    const meant = directionsMeant(word, forwardOf(this.data, side));
    const directions = new Set(meant.flatMap((direction) => this.alike(direction)));
    return Array.from(directions).filter((direction) => this.onBoard.has(direction));
  }
}

function orUsual(words: DirectionWord[]): DirectionWord[] | undefined {
  return words.length > 0 ? words : undefined;
}
