// How studies in older formats become current ones. A step names only the keys that it changes.
import { studySchema } from '../schema';
import { versioned } from '../versions';
import { from1 } from './from-1';
import { from2 } from './from-2';

/** A study in any released format. */
export const anyStudySchema = versioned(studySchema, { 1: from1, 2: from2 });
