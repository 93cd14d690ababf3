<script lang="ts">
import Results from "$lib/components/Results.svelte";
import type { PageProps } from "./$types";

let { data }: PageProps = $props();
</script>

<h1>{data.poll.question}</h1>
<form method="POST"><Results poll={data.poll} /></form>
