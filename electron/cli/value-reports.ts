import { SIDES } from '../../shared/core/players';
import { formatCount, abridge } from '../../shared/core/text';
import type { Calculation, SumReport } from '../../shared/values/results';
import { valuesService } from '../../shared/values/service';
import type { OpenValues } from '../../shared/values/service/open';
import { heatWords } from '../../shared/values/views/heat-words';
import { bestMoveWords, sumVerdict } from '../../shared/values/views/sum-words';
import { alignColumns } from './columns';

function partizanLines(calculation: Calculation): string[] {
  const { form, birthday, explanations } = calculation;
  const number = explanations.find(({ blocks }) =>
    blocks.some((block) => typeof block !== 'string' && block.kind === 'birthdays'),
  );
  return [
    '',
    `The position is ${form}, and its value is born on day ${formatCount(birthday)}.`,
    ...SIDES.map((side) => bestMoveWords(calculation, side)),
    ...(number?.blocks.filter((block) => typeof block === 'string') ?? []),
  ];
}

function partLines({ parts }: SumReport): string[] {
  if (parts.length < 2) return [];
  const rows = parts.map(({ text, value }, index) => [
    `part ${index + 1}`,
    abridge(text),
    value.shown,
    value.outcome,
  ]);
  return ['', ...alignColumns(rows)];
}

function winningMoveLines({ parts, sides }: SumReport): string[] {
  const [{ moves, everyWin }] = sides;
  const winning = moves.filter(({ wins }) => wins);
  if (winning.length === 0) return [];
  const rows = winning.map(({ part, label, leaves }) => {
    const result = label.endsWith(`to ${leaves}`) ? '' : `to ${leaves}`;
    return parts.length > 1 ? [`part ${part + 1}`, label, result] : [label, result];
  });
  return [
    '',
    everyWin ? 'Every winning move:' : 'Some of the winning moves:',
    ...alignColumns(rows),
  ];
}

export function valueReport(open: OpenValues, expression: string): string {
  const sum = valuesService.queries.sum(open, { expression });
  const { text, value, impartial } = sum;
  const play = impartial
    ? winningMoveLines(sum)
    : partizanLines(valuesService.queries.calculate(open, { expression }));
  return [
    text === value.shown ? text : `${abridge(text, 200)} = ${value.shown}`,
    sumVerdict(value, impartial),
    ...(impartial ? [] : [heatWords(valuesService.queries.temperature(open, { expression }).heat)]),
    ...partLines(sum),
    ...play,
  ].join('\n');
}

/** Scripts rely on these fields: add to them, but never rename or remove one. */
export function valueJson(open: OpenValues, expression: string): object {
  const { value, outcome, birthday, ...heat } = valuesService.queries.evaluate(open, {
    expression,
  });
  const day = Number(birthday);
  return { value, outcome, birthday: Number.isSafeInteger(day) ? day : birthday, ...heat };
}
