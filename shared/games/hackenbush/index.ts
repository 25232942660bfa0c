import { z } from 'zod';
import { Misreading } from '../../core/errors';
import { textOption } from '../../core/options';
import { formatList } from '../../core/text';
import { COLOUR_NAMES, formatHackenbush } from '../../figure/pictures/hackenbush-graph';
import { defineGame } from '../../graph/model/definition';
import { endingWords } from '../impartial/numbers';
import { partizanOptions, startWords, summandGame } from '../partizan';
import { APPLE_TREE, GARDEN, HOMESTEAD } from './gallery';
import { hackenbushSummand, readStanding, TITLE } from './summand';

function respell(text: string): string {
  if (text.trim() === '') throw new Misreading('it is empty');
  return formatHackenbush(readStanding(text));
}

const help =
  'A stalk from the ground up, such as LRL, or edges such as 0-1:L, 1-2:R, 2-2:G, where 0 is the ground.';
const advice = 'Write it like LRL or 0-1:L, 1-2:R, 2-2:G.';

const options = z.object({
  picture: textOption({ label: 'Picture', help }, 'LRL', respell, advice),
  ...partizanOptions,
});

function edgeWords(picture: string): string {
  const { edges } = readStanding(picture);
  if (/^[LRG]{1,30}$/.test(picture)) return `The stalk ${picture}.`;
  const counts = Object.entries(COLOUR_NAMES).flatMap(([colour, name]) => {
    const { length } = edges.filter((edge) => edge.colour === colour);
    return length > 0 ? `${length} ${name}` : [];
  });
  return `${formatList(counts)} edge${edges.length === 1 ? '' : 's'}.`;
}

export const hackenbush = defineGame({
  name: 'hackenbush',
  title: TITLE,
  about: 'Cut an edge of your colour, or a green one. What loses touch with the ground falls.',
  reading:
    'A position is its stalk from the ground up, or the numbers of the edges that stand. L3 cuts edge 3, which is blue.',
  options,
  presets: [
    {
      name: 'three-quarters',
      title: 'Stalk for 3/4',
      about: 'Each edge after the first change counts half as much.',
      rules: {},
    },
    {
      name: 'half',
      title: 'Stalk for 1/2',
      about: 'Two of these balance one orange edge.',
      rules: { picture: 'LR' },
    },
    {
      name: 'apple-tree',
      title: 'Apple tree',
      about: 'Blue boughs, and orange apples.',
      rules: { picture: APPLE_TREE },
    },
    {
      name: 'homestead',
      title: 'Homestead',
      about: 'A house, a door, a gate and a tree, whose values cancel out.',
      rules: { picture: HOMESTEAD },
    },
    {
      name: 'garden',
      title: 'Green garden',
      about: 'All green, so it is a Nim heap in disguise.',
      rules: { picture: GARDEN },
    },
  ],
  notations: [
    {
      name: 'hackenbush',
      title: TITLE,
      example: 'LRL',
      read: (text, algebra) => hackenbushSummand(readStanding(text), algebra),
    },
  ],
  describe: (rules, { turns }) => [
    edgeWords(rules.picture),
    ...(turns?.partizan
      ? ['Left cuts blue or green, and Right orange or green.', startWords(rules)]
      : ['Either player cuts any edge.', endingWords(rules)]),
  ],
  ...summandGame((rules: z.output<typeof options>, algebra) => [
    hackenbushSummand(readStanding(rules.picture), algebra),
  ]),
});
