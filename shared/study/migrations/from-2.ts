import { z } from 'zod';
import { withOwnGamesAsStored } from './stored-own-games';

const version2 = z.looseObject({});

export const from2 = version2.transform((study) => ({
  ...withOwnGamesAsStored(study),
  version: 3,
}));
