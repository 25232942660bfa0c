import { expect, test } from 'vitest';
import { readsFromRight } from '../../../shared/figure/direction';
import { withLinesJoined } from '../../../shared/figure/join-lines';
import { circle, group, segment } from '../../../shared/figure/shapes';
import { shapesSvg } from '../../../shared/figure/svg';

const lines = (count, stroke) =>
  Array.from({ length: count }, (_, at) => segment(0, at, 9, at, { stroke, opacity: 0.5 }));

test('no shape asks for a layer of its own', () => {
  const svg = shapesSvg([
    ...lines(1, '#000000'),
    circle({ x: 0, y: 0 }, 1, { fill: '#ff0000', opacity: 0.2 }),
  ]);
  expect(svg.match(/\S*opacity="[^"]*"/g)).toEqual(['stroke-opacity="0.5"', 'fill-opacity="0.2"']);
});

test('only a long run of lines in one pen is joined, and it keeps its lines and its place', () => {
  const many = lines(2000, '#111111');
  const after = [circle({ x: 0, y: 0 }, 1, { fill: '#ffffff' }), ...lines(3, '#222222')];
  const [{ shapes }] = withLinesJoined([group([...many, ...after], { x: 0, y: 0 })]);
  expect(shapes).toEqual([{ ...many[0], steps: many.flatMap(({ steps }) => steps) }, ...after]);
});

test('a name that begins in Hebrew reads from the right, unless most of it is not Hebrew', () => {
  expect(['סוף [7] end', 'סוף is the last position'].map(readsFromRight)).toEqual([true, false]);
});
