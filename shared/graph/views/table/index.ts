import { z } from 'zod';
import { LABELLING } from '../../drawing/replay';
import { colourBySchema, contentSchema } from '../../schemas';
import type { Solution } from '../../solver/solve';
import type { ViewDefinition } from '../definition';
import { tableView, type TableView } from './build';
import { placeTable } from './place';

const request = z.object({
  kind: z.literal('table'),
  show: colourBySchema.optional(),
  ...contentSchema.shape,
});

export const table = {
  label: 'Table',
  key: '3',
  activity: 'see',
  about: 'The outcomes in a grid, a heat map or an overview',
  drawing: {
    request,
    build: (solution: Solution, { show, positions }: z.infer<typeof request>): TableView =>
      tableView(solution, show, { positions }),
    place: placeTable,
    called: () => 'the table of positions',
    replays: [LABELLING],
  },
  figure: {
    flags: ['positions', 'answers', 'certainOnly', 'upTo'],
    request: ({ look }) => ({ kind: 'table', positions: look.positions }),
  },
} satisfies ViewDefinition;
