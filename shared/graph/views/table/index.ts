import { z } from 'zod';
import { LABELLING } from '../../drawing/replay';
import { colourBySchema } from '../../schemas';
import type { Solution } from '../../solver/solve';
import type { ViewDefinition } from '../definition';
import { tableView, type TableView } from './build';
import { placeTable } from './place';

const request = z.object({ kind: z.literal('table'), show: colourBySchema.optional() });

export const table = {
  label: 'Table',
  key: '3',
  activity: 'see',
  about: 'The outcomes in a grid, a heat map or an overview',
  drawing: {
    request,
    build: (solution: Solution, { show }: z.infer<typeof request>): TableView =>
      tableView(solution, show),
    place: placeTable,
    called: () => 'the table of positions',
    replays: [LABELLING],
  },
  figure: { flags: ['answers', 'certainOnly', 'upTo'], request: () => ({ kind: 'table' }) },
} satisfies ViewDefinition;
