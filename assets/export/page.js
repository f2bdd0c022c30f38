const filters = document.getElementById("filters");
filters.hidden = false;

function filter() {
  const wanted = [...new FormData(filters)].filter(([, value]) => value);
  for (const passage of document.querySelectorAll("[data-kind]")) {
    passage.hidden = !wanted.every(([key, value]) => passage.dataset[key].split(" ").includes(value));
  }
}
filters.addEventListener("change", filter);

// A day of a long story is gzipped markup, escaped before it was packed, until someone unfolds it.
for (const day of document.querySelectorAll("[data-packed]")) {
  day.addEventListener("toggle", async () => {
    const bytes = Uint8Array.from(atob(day.dataset.packed), (byte) => byte.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    day.insertAdjacentHTML("beforeend", await new Response(unpacked).text());
    filter();
  }, { once: true });
}

document.addEventListener("click", ({ target }) => {
  const day = document.getElementById(`day-${target.dataset.day}`);
  if (day) {
    day.open = true;
    day.scrollIntoView();
  }
});
