// Each program imports this first, since it must run before any schema is made.
import { z } from 'zod';

// Left to itself, zod generates a parser for each schema, most of which are used only once or twice.
// The page's policy also refuses generated code, and that refusal adds some 60 ms to the launch.
z.config({ jitless: true });
