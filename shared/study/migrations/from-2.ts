import { z } from 'zod';
import { withStoredExpressions } from './stored-expressions';
import { withOwnGamesAsStored } from './stored-own-games';
import { withStoredTrees } from './stored-trees';

const version2 = z.looseObject({});

export const from2 = version2.transform((study) => ({
  ...withStoredTrees(withStoredExpressions(withOwnGamesAsStored(study))),
  version: 3,
}));
