import { describe, expect, test } from 'vitest';
import { DARK, LIGHT, RAMP } from '../../../shared/figure/palette';
import { regionStyle, TONES } from '../../../shared/figure/styles';

/** What each eye makes of linear red, green and blue, after Machado, Oliveira and Fernandes (2009). */
const EYES = {
  usual: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
};
/** To CIE XYZ, as shares of white's. */
const XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

const times = (matrix, vector) =>
  matrix.map((row) => Math.max(0, row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2]));
const linear = (colour) =>
  [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
const luminance = (colour) => times(XYZ, linear(colour))[1];

function contrast(a, b) {
  const [dark, light] = [luminance(a), luminance(b)].sort((p, q) => p - q);
  return (light + 0.05) / (dark + 0.05);
}

/** In CIELAB, where about 2 can just be seen. */
function distance(a, b, eye) {
  const [p, q] = [a, b].map((colour) => {
    const [x, y, z] = times(XYZ, times(eye, linear(colour))).map((value) =>
      value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
    );
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.hypot(...p.map((value, axis) => value - q[axis]));
}

/** Colours that must be told apart, and by how much. */
const APART = [
  [15, ['firstSoft', 'secondSoft']],
  [25, ['winSoft', 'lossSoft']],
  [9, TONES.map((tone) => `${tone}Soft`)],
  [12, ['firstStrong', 'secondStrong', 'winStrong', 'lossStrong']],
  [12, ['trap', 'shortest', 'longest', 'bestPlay', 'walked']],
  [20, ['match', 'sheet', 'walked']],
];

describe.each([
  ['light', LIGHT],
  ['dark', DARK],
])('the %s palette', (_, palette) => {
  test.each(Object.keys(EYES))('keeps its meanings apart: %s', (eye) => {
    const close = APART.flatMap(([least, names]) =>
      names.flatMap((a, index) =>
        names.slice(index + 1).flatMap((b) => {
          const apart = distance(palette[a], palette[b], EYES[eye]);
          return apart < least ? `${a} and ${b}: ${apart.toFixed(1)}` : [];
        }),
      ),
    );
    expect(close).toEqual([]);
  });

  test('gives text a contrast of 4.5', () => {
    const nodes = TONES.flatMap((tone) => [regionStyle(tone, false), regionStyle(tone, true)]);
    const inks = [
      'ink',
      'muted',
      'accent',
      'trap',
      'match',
      ...TONES.map((tone) => `${tone}Strong`),
    ];
    const pairs = [
      ...nodes.map(({ ink, fill }) => [ink, fill]),
      ...inks.flatMap((ink) => [
        [ink, 'paper'],
        [ink, 'surface'],
      ]),
      ...RAMP.map((fill, step) => [step < RAMP.length / 2 ? 'ink' : 'onStrong', fill]),
      ['ink', 'heat0'],
      ['ink', 'heat1'],
      ['onStrong', 'heat2'],
      ['onStrong', 'heat3'],
    ];
    expect(pairs.filter(([ink, fill]) => contrast(palette[ink], palette[fill]) < 4.5)).toEqual([]);
  });
});

test('each tone has a shape of its own', () => {
  expect(new Set(TONES.map((tone) => regionStyle(tone, false).shape)).size).toBe(TONES.length);
});
