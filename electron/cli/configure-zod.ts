import { z } from 'zod';

// Zod would compile a parser for each schema, which a command then uses only once or twice.
z.config({ jitless: true });
