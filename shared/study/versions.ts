import { z } from 'zod';

const versionField = z.object({ version: z.int() });

/**
 * A schema that reads every version of a stored format as the current one. `steps[N]` reads
 * version N, and gives version N + 1.
 */
export function versioned<Current extends z.ZodType>(
  current: Current,
  steps: Partial<Record<number, z.ZodType>>,
): z.ZodType<z.output<Current>> {
  const upgrade = z.unknown().transform((stored, context): unknown => {
    let data = stored;
    for (;;) {
      const version = versionField.safeParse(data).data?.version;
      const step = version === undefined ? undefined : steps[version];
      if (!step) return data;
      const result = step.safeParse(data);
      if (!result.success) {
        for (const { path, message } of result.error.issues)
          context.addIssue({ code: 'custom', path, message });
        return z.NEVER;
      }
      data = result.data;
    }
  });
  return upgrade.pipe(current as z.ZodType<z.output<Current>>);
}
