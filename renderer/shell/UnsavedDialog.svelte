<script lang="ts">
  import Modal from '../ui/controls/Modal.svelte';
  import type { Decision } from './study-file.svelte';

  const { name, decide }: { name: string | null; decide: (decision: Decision) => void } = $props();
</script>

<Modal title="Save your changes first?" width={420} onclose={() => decide('cancel')}>
  <p>
    {name ?? 'This study'} has changes that are not saved: its rules, view, line, notes, sums, trees or
    exercise sets.
  </p>
  <div class="row">
    <button class="button" onclick={() => decide('discard')}>Discard them</button>
    <span class="grow"></span>
    <button class="button" onclick={() => decide('cancel')}>Cancel</button>
    <button class="button primary" onclick={() => decide('save')}>Save them</button>
  </div>
</Modal>

<style>
  p {
    margin-bottom: 16px;
    overflow-wrap: anywhere;
  }
</style>
