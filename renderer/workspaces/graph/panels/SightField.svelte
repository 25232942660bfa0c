<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import { getStudy } from '../../../study/context';
  import NumberField from '../../../ui/forms/NumberField.svelte';

  const { games } = getStudy();
  const { lure } = $derived(games.setup);
</script>

<NumberField
  label="Moves seen ahead"
  value={lure.sight}
  least={1}
  most={LIMITS.sight}
  onchange={(sight) => (lure.sight = sight)}
/>
