import { z } from 'zod';
import { DEFAULT_HIGHLIGHTS } from '../../graph/drawing/highlights';
import { withStoredExpressions } from './stored-expressions';
import { withOwnGamesAsStored } from './stored-own-games';
import { withStoredTrees } from './stored-trees';

const version2 = z.looseObject({ view: z.looseObject({}).optional() });

export const from2 = version2.transform((stored) => {
  // Its nodes always had their values, and its trees had the network's highlights and ran to the right.
  const treeHighlights = stored.view?.highlights ?? DEFAULT_HIGHLIGHTS;
  const study = {
    ...stored,
    view: { layout: 'right', ...stored.view, values: true, treeHighlights },
  };
  return { ...withStoredTrees(withStoredExpressions(withOwnGamesAsStored(study))), version: 3 };
});
