import fc from 'fast-check';
import { totalOf } from '../../shared/values/model/summand';
import { partsOf, sumReport } from '../../shared/values/service/sums';
import { noProgress } from '../../shared/core/progress';
import { Algebra } from '../../shared/values/algebra/algebra';
import { formatValue } from '../../shared/values/algebra/print';

export const algebra = new Algebra(noProgress);
export const partOf = (text) => partsOf(text, algebra)[0];
export const valueOf = (text) => totalOf(partsOf(text, algebra), algebra);
export const worth = (text) => formatValue(valueOf(text));
export const reportOn = (text) =>
  sumReport({ expression: text }, { algebra, graphs: {}, availableBytes: 2 ** 31 });
export const upTo = (last, first = 0) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

// Plain game forms, `[leftOptions, rightOptions]`, compared by the definition alone.

const forms = fc.memo((depth) =>
  depth <= 1
    ? fc.constant([[], []])
    : fc.tuple(
        ...[0, 1].map(() =>
          fc.array(
            fc.nat(depth - 2).chain((less) => forms(depth - 1 - less)),
            { maxLength: 2 },
          ),
        ),
      ),
);
export const anyForm = forms(5);

export const formText = (form) => `{${form.map((side) => side.map(formText).join(',')).join('|')}}`;

/** Whether this side wins the sum of some forms by moving first, found by trying every move. */
export function winsFirst(side, parts, known = new Map()) {
  const key = `${side}${JSON.stringify(parts)}`;
  if (!known.has(key)) {
    const wins = parts.some((part, i) =>
      part[side].some((to) => !winsFirst(1 - side, parts.with(i, to), known)),
    );
    known.set(key, wins);
  }
  return known.get(key);
}

export const classOf = (left, right) => (left ? (right ? 'N' : 'L') : right ? 'R' : 'P');

/** A part's value from its moves alone, with none of its game's shortcuts. */
export function searched(part, known = new Map()) {
  if (!known.has(part.short())) {
    const [left, right] = [0, 1].map((side) =>
      part.moves(side, Infinity).map(({ to }) => searched(to, known)),
    );
    known.set(part.short(), algebra.game(left, right));
  }
  return known.get(part.short());
}
