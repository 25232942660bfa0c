import { z } from 'zod';

const version2 = z.looseObject({});

export const from2 = version2.transform((study) => ({ ...study, version: 3 }));
