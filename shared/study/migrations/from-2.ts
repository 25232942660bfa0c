import { z } from 'zod';
import { DEFAULT_HIGHLIGHTS } from '../../graph/drawing/highlights';
import { withStoredExpressions } from './stored-expressions';
import { withOwnGamesAsStored } from './stored-own-games';
import { withStoredTrees } from './stored-trees';

const version2 = z.looseObject({ view: z.looseObject({}).optional() });

export const from2 = version2.transform((study) => ({
  ...withStoredTrees(withStoredExpressions(withOwnGamesAsStored(study))),
  // Its nodes always had their values, and its trees had the network's highlights.
  view: {
    ...study.view,
    values: true,
    treeHighlights: study.view?.highlights ?? DEFAULT_HIGHLIGHTS,
  },
  version: 3,
}));
