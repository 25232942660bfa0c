<!-- A key that is true, or else left out. -->
<script lang="ts">
  import type { DataPath } from '../../../../../shared/board/fault';
  import type { Form } from './form';

  interface Props {
    form: Form;
    path: DataPath;
    label: string;
    checked: boolean | undefined;
  }

  const { form, path, label, checked }: Props = $props();
</script>

<label class="row">
  <input
    type="checkbox"
    bind:checked={() => checked ?? false, (isOn) => form.set(path, isOn || undefined)}
  />
  {label}
</label>
