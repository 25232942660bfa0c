import { partsOf, sumReport, totalOf } from '../../shared/handlers/sums';
import { unwatched } from '../../shared/model/pulse';
import { Algebra } from '../../shared/model/values/algebra';
import { formatValue } from '../../shared/model/values/print';

export const algebra = new Algebra(unwatched);
export const partOf = (text) => partsOf(text, algebra)[0];
export const valueOf = (text) => totalOf(partsOf(text, algebra), algebra);
export const worth = (text) => formatValue(valueOf(text));
export const reportOn = (text) => sumReport(text, algebra, 2 ** 31);
export const upTo = (last, first = 0) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);
