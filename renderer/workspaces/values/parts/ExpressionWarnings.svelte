<script lang="ts">
  import type { Remedy, Warning } from '../../../../shared/core/warning';
  import Warnings from '../../../ui/Warnings.svelte';

  interface Props {
    /** Undefined if the expression was refused, or has not yet been read. */
    warnings: Warning[] | undefined;
    /** Whether they are about the text as it stands. An older remedy would undo the user's typing. */
    fresh: boolean;
    onrewrite: (expression: string) => void;
  }

  const { warnings = [], fresh, onrewrite }: Props = $props();

  function onremedy(remedy: Remedy): void {
    if (fresh && 'expression' in remedy) onrewrite(remedy.expression);
  }
</script>

<Warnings {warnings} {onremedy} />
