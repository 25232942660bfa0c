import { z } from 'zod';

// Left to itself, zod tries whether it may generate code. The page's policy refuses, and that refusal
// adds some 60 ms to the launch. This must run before any schema is made.
z.config({ jitless: true });
