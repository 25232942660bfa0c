import { expect, test } from 'vitest';
import { highlight } from '../../../shared/document/table';
import { articleHtml } from '../../../shared/document/writers/html';
import { articleLatex } from '../../../shared/document/writers/latex';

test('an explanation is written as any article is, with its marks and charts', () => {
  const table = { columns: ['Heap', 'Size'], rows: [['First', 17]], marks: [highlight(0, 1)] };
  const slots = [{ value: 0, options: ['empty'], more: 0 }];
  const explanation = {
    title: 'Why',
    blocks: [
      'Look at the heaps.',
      { kind: 'table', name: 'The heaps', table },
      { kind: 'mex', name: 'The options', mex: 1, slots },
    ],
  };
  expect(articleHtml(explanation)).toMatch(/<p>Look at.*The heaps.*<b>17<\/b>.*<svg.*empty/s);
  expect(articleLatex(explanation, 'a4')).toMatch(
    /Look at.*The heaps.*\\textbf\{17\}.*pgfpicture.*empty/s,
  );
});
