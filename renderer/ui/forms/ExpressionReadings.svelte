<!-- The question about an expression. Its answer is the expression written with only that meaning. -->
<script lang="ts">
  import type { Ambiguity } from '../../../shared/core/errors';
  import Readings from './Readings.svelte';

  const {
    ambiguity,
    onrewrite,
  }: { ambiguity: Ambiguity; onrewrite: (expression: string) => void } = $props();

  function onchoose(chosen: string): void {
    const expression = ambiguity.readings.find(({ name }) => name === chosen)?.expression;
    if (expression !== undefined) onrewrite(expression);
  }
</script>

<Readings {ambiguity} {onchoose} />
