<script lang="ts">
  import { LIMITS } from '../../shared/formats/study-defaults';
  import NumberField from '../controls/NumberField.svelte';
  import { settings } from '../state/settings.svelte';

  const { lure } = $derived(settings.setup);
</script>

<NumberField
  label="Moves seen ahead (k)"
  value={lure.sight}
  least={1}
  most={LIMITS.sight}
  onchange={(k) => (lure.sight = k)}
/>
