<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import { settings } from '../../../core/settings.svelte';
  import NumberField from '../../../ui/NumberField.svelte';

  const { lure } = $derived(settings.setup);
</script>

<NumberField
  label="Moves seen ahead (k)"
  value={lure.sight}
  least={1}
  most={LIMITS.sight}
  onchange={(k) => (lure.sight = k)}
/>
