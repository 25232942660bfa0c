import { formatCount } from '../../../shared/core/text';
import type { Notices } from '../../core/notices.svelte';

/** The number in range that is nearest to what a field holds. It tells the user if that is not what they typed. */
export function typedNumber(input: HTMLInputElement, notices: Notices): number | undefined {
  const least = Number(input.min);
  const most = Number(input.max);
  const typed = input.valueAsNumber;
  const isWhole = input.step !== 'any';
  const range = `a ${isWhole ? 'whole ' : ''}number from ${formatCount(least)} to ${formatCount(most)}`;
  if (input.validity.badInput) notices.tell(`That field takes ${range}, so it stays as it was.`);
  if (Number.isNaN(typed)) return undefined;
  const nearest = Math.min(most, Math.max(least, isWhole ? Math.round(typed) : typed));
  if (nearest !== typed)
    notices.tell(`That field takes ${range}, so ${input.value} became ${nearest}.`);
  return nearest;
}
